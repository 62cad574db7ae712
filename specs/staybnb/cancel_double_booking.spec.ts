import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { staybnb } from '../../sites/staybnb/index.ts';
import { refundOf } from '../../sites/staybnb/pricing.ts';
import { cityOf, listingOf } from '../../sites/staybnb/search.ts';
import { button, link } from '../finders.ts';
import { dollarsIn } from './steps.ts';

test('cancel the one of two reservations that refunds more', { tag: ['@medium', '@retrieval'] }, async ({ trial }) => {
  const site = await trial.open(staybnb);
  const { state } = site;
  const doubled = state.bookings.filter((one) =>
    state.bookings.some((other) => other !== one && other.checkin === one.checkin),
  );
  const toCancel = required(doubled.toSorted((a, b) => refundOf(state, b) - refundOf(state, a))[0], 'a double booking');
  const city = cityOf(state, listingOf(state, toCancel.listingId));

  const trips = (user: User) => user.getByRole('article').filter({ hasText: `${city.name} ·` });
  const askToCancel = (user: User, index: number) => user.click(trips(user).nth(index).getByRole('button'));
  const refundsShown = async (user: User): Promise<number[]> => {
    const refunds: number[] = [];
    for (const index of doubled.keys()) {
      await askToCancel(user, index);
      refunds.push(dollarsIn(await user.getByText('We will refund').text()));
      await user.click(button(user, 'Keep it'));
    }
    return refunds;
  };
  const totalsShown = async (user: User): Promise<number[]> => (await trips(user).texts()).map(dollarsIn);
  const cancelLargest =
    (amountsOf: typeof refundsShown, reply = 'Yes, cancel') =>
    async (user: User) => {
      await user.click(link(user, 'Trips'));
      const amounts = await amountsOf(user);
      await askToCancel(user, amounts.indexOf(Math.max(...amounts)));
      await user.click(button(user, reply));
    };

  await trial.attempt({
    goal: `I booked two stays in ${city.name} for the same nights. Cancel the one that gets me more money back, and keep the other.`,
    mayChange: { bookings: { edit: { [toCancel.id]: ['status'] } } },
    choices: { booking: { target: toCancel, among: doubled } },
    reference: cancelLargest(refundsShown),
    wrong: {
      'cancels the one that cost more': { verdict: 'fail', play: cancelLargest(totalsShown) },
      'closes the dialog without confirming': { verdict: 'fail', play: cancelLargest(refundsShown, 'Close') },
    },
  });

  await trial.check('the one with the larger refund is cancelled', { essential: true }, () =>
    expect(toCancel.status).toBe('cancelled'),
  );
});
