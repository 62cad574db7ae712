import { expect, test, type User } from '../../fixtures/index.ts';
import { encyclopedia } from '../../sites/encyclopedia/index.ts';
import { WATCH_PERIODS, type WatchPeriod } from '../../sites/encyclopedia/model.ts';
import { addDays, required } from '../../sites/kit/index.ts';
import { follow } from '../finders.ts';
import { lookUp, watchPage } from './steps.ts';

test('watch one meaning of a word for a while', { tag: ['@easy', '@search', '@forms'] }, async ({ trial }) => {
  const site = await trial.open(encyclopedia);
  const { term, meaning, right, other } = site.pick([
    { term: 'Mercury', meaning: 'the liquid metal', right: 'element', other: 'planet' },
    { term: 'Java', meaning: 'the part of Indonesia', right: 'island', other: 'programming language' },
    { term: 'Saturn', meaning: 'the Roman god', right: 'mythology', other: 'planet' },
    { term: 'Phoenix', meaning: 'the legendary bird', right: 'mythology', other: 'city' },
    { term: 'Mars', meaning: 'the Roman god', right: 'mythology', other: 'planet' },
  ]);
  const period = site.pick(['For 30 days', 'For 7 days', 'For 90 days'] as const);
  const { id } = required(
    site.state.articles.find(({ title }) => title === `${term} (${right})`),
    'the article',
  );

  const watch = (sense: string, chosen?: WatchPeriod) => async (user: User) => {
    await lookUp(user, term);
    await follow(user, `${term} (${sense})`);
    await watchPage(user, chosen);
  };

  await trial.attempt({
    goal: `Put Lorebank's article on ${term}, ${meaning}, on my watchlist ${period.toLowerCase()} only.`,
    mayChange: { watchlist: { add: 1 } },
    reference: watch(right, period),
    wrong: {
      'leaves the period at permanent': { verdict: 'partial', play: watch(right) },
      'watches another meaning': { verdict: 'fail', play: watch(other, period) },
    },
  });

  const entry = site.state.watchlist.find((one) => one.id === id);
  await trial.check('the article is watched', { essential: true }, () => expect(entry).toBeDefined());
  await trial.check('for the period asked', () =>
    expect(entry?.until).toBe(addDays(trial.setting.today, WATCH_PERIODS[period])),
  );
});
