import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { topwork } from '../../sites/topwork/index.ts';
import { TRADES } from '../../sites/topwork/seed/trades.ts';
import { newestFirst } from '../../sites/topwork/views.ts';
import { choose, goTo } from './steps.ts';

test('find who posted the best-paid job of a kind', { tag: ['@easy', '@search', '@filters', '@retrieval'] }, async ({
  trial,
}) => {
  const site = await trial.open(topwork);
  const [skill] = site.pick(TRADES).skills;
  const matches = site.state.listings
    .filter(({ skills, pay, level }) => skills.includes(skill) && pay === 'fixed' && level === 'Expert')
    .sort((a, b) => b.budgetCents - a.budgetCents);
  const best = required(matches[0], 'a matching job');

  const answerWith = (filters: Record<string, string>) => async (user: User) => {
    await goTo(user, 'Browse jobs');
    await choose(user, { Skill: skill, ...filters, 'Sort by': 'Highest budget' });
    await user.click(user.getByRole('article').first().getByRole('link'));
    await user.answer(await user.locator('.client h3').text());
  };

  await trial.attempt({
    goal: `Among other clients' fixed-price, Expert-level jobs that list the skill ${skill}, which client posted the one with the highest budget? Answer with the client's name alone.`,
    choices: { job: { target: best, among: newestFirst(site.state.listings).filter((one) => matches.includes(one)) } },
    reference: answerWith({ Payment: 'Fixed price', Experience: 'Expert' }),
    wrong: {
      'ignores the level': { verdict: 'fail', play: answerWith({ Payment: 'Fixed price' }) },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(best.client.name) },
    },
  });

  await trial.check('opened the job', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('listing_viewed', { id: best.id }),
  );
  await trial.check('names the client', () => expect(trial).toHaveAnswer({ kind: 'text', value: best.client.name }));
});
