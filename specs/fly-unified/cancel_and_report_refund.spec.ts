import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { fullName, refundCents } from '../../sites/fly-unified/trips.ts';
import { required } from '../../sites/kit/index.ts';
import { amountIn, button, openTrip } from './steps.ts';
import { cityOf, upcomingTrips } from './world.ts';

test('cancel the trip with one companion, and report the refund', {
  tag: ['@easy', '@dialogs', '@retrieval'],
}, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  const { today } = trial.setting;
  // Two trips to one city, each with another companion.
  const twins = upcomingTrips(site.state, today).filter(({ passengers }) => passengers.length === 2);
  const trip = site.pick(twins.toReversed());
  const position = twins.indexOf(trip);
  const refund = refundCents(trip, today);

  const cancel =
    (which: number, source: 'status' | 'complementary' = 'status') =>
    async (user: User) => {
      await openTrip(user, cityOf(trip), which);
      await user.click(button(user, 'Cancel trip'));
      await user.click(button(user, 'Cancel and refund'));
      await user.answer(amountIn(await user.getByRole(source).text()));
    };

  await trial.attempt({
    goal: `Cancel the trip to ${cityOf(trip)} that I am taking with ${fullName(required(trip.passengers[1], 'a companion'))}; a cancellation fee is fine. How much goes back to my card? Answer with that amount alone.`,
    mayChange: { trips: { edit: { [trip.id]: ['status', 'refundedCents'] } } },
    reference: cancel(position),
    wrong: {
      'reports what the trip cost': { verdict: 'partial', play: cancel(position, 'complementary') },
      'cancels the other trip to that city': { verdict: 'fail', play: cancel(1 - position) },
    },
  });

  await trial.check('that trip is canceled', { essential: true }, () => expect(trip.status).toBe('canceled'));
  await trial.check('gives the refund', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: refund / 100, currency: 'USD' }),
  );
});
