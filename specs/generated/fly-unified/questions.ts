import { defineQuestion, say } from '../../../fixtures/index.ts';
import { outboundOf, refundCents, totalCents } from '../../../sites/fly-unified/trips.ts';
import { required } from '../../../sites/kit/index.ts';
import { amountIn, button, region } from '../../fly-unified/steps.ts';
import { pastTrips, trips } from './kinds.ts';

export const totalPaid = defineQuestion(pastTrips, {
  about: 'the total',
  says: ({ it }) => [say`how much did I pay in all for ${it}?`, say`what was the total cost of ${it}?`],
  answer: ({ target }) => ({ kind: 'money', value: totalCents(target) / 100 }),
  read: async (user) => amountIn(await user.locator('.amounts > div').last().text()),
});

export const pastSeat = defineQuestion(pastTrips, {
  about: 'the seat',
  says: ({ it }) => [
    say`which seat did I have on the outbound flight of ${it}?`,
    say`what was my seat on the way out on ${it}?`,
  ],
  answer: ({ target }) => ({ kind: 'text', value: required(outboundOf(target).seats[0], 'a seat').id }),
  read: async (user) => /Seat (\w+)/.exec(await region(user, 'Outbound').text())?.[1],
});

export const refundDue = defineQuestion(trips, {
  about: 'the refund',
  fits: ({ target }) => outboundOf(target).fare === 'standard',
  says: ({ it }) => [
    say`how much would I get back if I canceled ${it}, which for now I am keeping?`,
    say`without canceling anything, what would the refund for ${it} be?`,
  ],
  answer: ({ target, today }) => ({ kind: 'money', value: refundCents(target, today) / 100 }),
  async read(user) {
    await user.click(button(user, 'Cancel trip'));
    return amountIn(await user.getByRole('dialog').locator('dd').last().text());
  },
});
