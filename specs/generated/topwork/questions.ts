import { defineQuestion, say } from '../../../fixtures/index.ts';
import { required, sum } from '../../../sites/kit/index.ts';
import type { Freelancer } from '../../../sites/topwork/model.ts';
import { button, factIn } from '../../finders.ts';
import { dollarsIn, goTo, search } from '../../topwork/steps.ts';
import { contracts, freelancers, type Market, paidOn, sawPayments } from './kinds.ts';

export const city = defineQuestion(freelancers, {
  about: 'the city',
  says: ({ it }) => [say`in which city is ${it} based?`, say`which city does ${it} work from?`],
  answer: ({ target }) => ({ kind: 'text', value: target.city, alternatives: [`${target.city}, ${target.country}`] }),
  read: async (user) => factIn(await user.locator('dt:text("Location") + dd').text(), /^[^,]+/),
});

const byPay = ({ reviews }: Freelancer) => reviews.toSorted((a, b) => b.paidCents - a.paidCents);

export const bestPayingClient = defineQuestion(freelancers, {
  about: 'the client',
  fits: ({ target }) => target.reviews.length > 3,
  says: ({ it }) => [
    say`going by the reviews of ${it}, which client paid the most for a single project?`,
    say`which client was behind the best-paid project among the reviews of ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'text', value: required(byPay(target)[0], 'a review').client }),
  async read(user) {
    await user.click(button(user, 'Show all reviews'));
    const lines = await user.getByRole('article').locator('.muted').texts();
    return lines.sort((a, b) => dollarsIn(b) - dollarsIn(a))[0]?.split(' · ')[0];
  },
});

export const paidSoFar = defineQuestion(contracts, {
  about: 'the total paid',
  says: ({ it }) => [
    say`how much have I paid in all on ${it}?`,
    say`what has ${it} cost me so far, any bonus included?`,
  ],
  answer: (world) => ({ kind: 'money', value: paidOn(world, world.target) / 100 }),
  read: async (user) => dollarsIn(await user.getByText('paid so far').text()),
  seen: sawPayments,
});

export const hoursBilled = defineQuestion(contracts, {
  about: 'the hours billed',
  fits: ({ target }) => target.pay === 'hourly',
  says: ({ it }) => [
    say`how many hours have been billed in all on ${it}?`,
    say`what do the hours on the timesheet of ${it} add up to?`,
  ],
  answer: ({ target }) => ({ kind: 'number', value: sum(target.entries.map(({ hours }) => hours ?? 0)) }),
  read: async (user) => sum((await user.getByRole('table').first().locator('td:nth-child(2)').texts()).map(Number)),
  seen: sawPayments,
});

const contractsOf = ({ state, target }: Market & { target: Freelancer }) =>
  state.contracts.filter(({ freelancerId }) => freelancerId === target.id);

export const paidToFreelancer = defineQuestion(freelancers, {
  about: 'the total paid to them',
  fits: (world) => contractsOf(world).length > 1,
  says: ({ it }) => [
    say`how much have I paid ${it} over all our contracts, bonuses included?`,
    say`what is the total of all my payments to ${it}?`,
  ],
  answer: (world) => ({ kind: 'money', value: sum(contractsOf(world).map((one) => paidOn(world, one))) / 100 }),
  async open(user, { target }) {
    await goTo(user, 'Payments');
    await search(user, target.name);
  },
  read: async (user) => dollarsIn(await user.getByText(/^Total \$/).text()),
  seen: (world) => contractsOf(world).some((target) => sawPayments({ ...world, target })),
});
