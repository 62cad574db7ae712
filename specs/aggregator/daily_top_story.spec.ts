import { z } from 'zod';
import { expect, type Finder, test, type User } from '../../fixtures/index.ts';
import { aggregator } from '../../sites/aggregator/index.ts';
import { ranked, siteOf } from '../../sites/aggregator/stories.ts';
import { required } from '../../sites/kit/index.ts';
import { numberBefore, rows } from './steps.ts';

test("report the top story's title and points", { tag: ['@easy', '@daily', '@retrieval'] }, async ({ trial }) => {
  const site = await trial.open(aggregator);
  const top = required(ranked(site.state.stories)[0], 'a top story');
  const { title, points } = top;
  const alternatives = [`${title} (${siteOf(top)})`, title.replace('Show Upwire: ', '')];

  const report = async (user: User, row: Finder, word = 'point') =>
    user.answer({ title: await row.getByRole('heading').text(), points: numberBefore(word, await row.text()) });

  await trial.attempt({
    goal: 'What is the top story on Upwire, the one ranked first on the front page? Give its title and its points.',
    answerSchema: z.object({ title: z.string(), points: z.union([z.number(), z.string()]) }),
    reference: (user) => report(user, rows(user).first()),
    wrong: {
      'gives the comment count as points': {
        verdict: 'partial',
        play: (user) => report(user, rows(user).first(), 'comment'),
      },
      'reports the story with most points': {
        verdict: 'fail',
        play: async (user) => {
          const shown = (await rows(user).texts()).map((text) => numberBefore('point', text));
          await report(user, rows(user).nth(shown.indexOf(Math.max(...shown))));
        },
      },
    },
  });

  await trial.check('names the top story', { essential: true }, () =>
    expect(trial).toHaveAnswer({ kind: 'record', fields: { title: { kind: 'text', value: title, alternatives } } }),
  );
  await trial.check('gives its points', () =>
    expect(trial).toHaveAnswer({ kind: 'record', fields: { points: { kind: 'number', value: points } } }),
  );
});
