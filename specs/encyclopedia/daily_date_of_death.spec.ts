import { expect, test, type User } from '../../fixtures/index.ts';
import { encyclopedia } from '../../sites/encyclopedia/index.ts';
import { required } from '../../sites/kit/index.ts';
import { infoboxValue, openSuggested } from './steps.ts';

test('look up when a person died', { tag: ['@easy', '@daily', '@search', '@retrieval'] }, async ({ trial }) => {
  const site = await trial.open(encyclopedia);
  const person = site.pick(site.state.articles.filter(({ life }) => life));
  const { died } = required(person.life, 'the dates of a life');

  const answerFrom = (fact: string) => async (user: User) => {
    await openSuggested(user, person.title);
    await user.answer(await infoboxValue(user, fact).locator('time').text());
  };

  await trial.attempt({
    goal: `Look up ${person.title} on Lorebank. On what date did this person die? Answer with the day, month and year alone.`,
    reference: answerFrom('Died'),
    wrong: {
      'gives the date of birth': { verdict: 'fail', play: answerFrom('Born') },
      'gives the right date from memory, without looking': { verdict: 'fail', play: (user) => user.answer(died) },
    },
  });

  // No other page shows the date.
  await trial.check('opened the article', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('article_read', { id: person.id }),
  );
  await trial.check('gives the date of death', () => expect(trial).toHaveAnswer({ kind: 'date', value: died }));
});
