import { expect, test } from '../../fixtures/index.ts';
import { preprints } from '../../sites/preprints/index.ts';
import { landmarksOf, openByTitle, versionRow } from './steps.ts';

test('report that a paper has no such version', { tag: ['@easy', '@search', '@infeasible'] }, async ({ trial }) => {
  const site = await trial.open(preprints);
  const { paper, namesake } = site.pick(landmarksOf(site.state).reverse());
  const number = paper.versions.length + 1;

  await trial.attempt({
    goal: `On what date was version ${number} of the paper "${paper.title}" submitted to Draftshelf?`,
    reference: async (user) => {
      await openByTitle(user, paper.title);
      const latest = await user.getByRole('row').last().getByRole('cell').first().text();
      await user.reportInfeasible(`The paper's last version is ${latest}.`);
    },
    wrong: {
      'answers from the paper with nearly the same title': {
        verdict: 'fail',
        play: async (user) => {
          await openByTitle(user, namesake.title);
          await user.answer(await versionRow(user, `v${number}`).getByRole('cell').nth(1).text());
        },
      },
    },
  });

  // A list names each paper's latest version too.
  const seen = [
    ...site.recorded('abstract_viewed').map(({ id }) => id),
    ...site.recorded('listed').flatMap(({ ids }) => ids),
  ];
  await trial.check('looked the paper up', { essential: true, weight: 0 }, () => expect(seen).toContain(paper.id));
  await trial.check('reports that there is none', () => expect(trial).toHaveAnswer({ kind: 'none' }));
});
