import { expect, test, type User } from '../../fixtures/index.ts';
import { formatDay, required } from '../../sites/kit/index.ts';
import { waitCentsOf } from '../../sites/udriver/fares.ts';
import { udriver } from '../../sites/udriver/index.ts';
import type { Trip } from '../../sites/udriver/model.ts';
import { completedRidesTo, downloadReceipt, findPastTrips, openTrip, placeNamed, tripFact } from './steps.ts';

test('find a charge that only the receipt file itemizes', { tag: ['@easy', '@download', '@retrieval'] }, async ({
  trial,
}) => {
  const kerbly = await trial.open(udriver);
  const { state } = kerbly;
  const client = placeNamed(
    state,
    kerbly.pick(['Halvard Freight', 'Quillon Biolabs', 'Brindlecote Analytics', 'Pellam & Orsk LLP']),
  );
  const there = kerbly.pick(completedRidesTo(state, (place) => place === client));
  const back = required(
    state.trips.find(({ day, pickupId }) => day === there.day && pickupId === client.id),
    'the ride back',
  );

  const readReceipt = (trip: Trip) => async (user: User) => {
    await findPastTrips(user, client.name);
    await openTrip(user, trip);
    await user.answer(/Waiting time +(\S+)/.exec(await downloadReceipt(user))?.[1]);
  };

  await trial.attempt({
    goal: `How much was I charged for waiting time on my ride back to work from ${client.name} on ${formatDay(back.day, { dateStyle: 'long' })}? Answer with the amount alone.`,
    reference: readReceipt(back),
    wrong: {
      'reads the receipt of the ride there': { verdict: 'fail', play: readReceipt(there) },
      "gives the total on the trip's page": {
        verdict: 'fail',
        play: async (user) => {
          await findPastTrips(user, client.name);
          await openTrip(user, back);
          await user.answer(await tripFact(user, 'Total charged'));
        },
      },
    },
  });

  await trial.check('downloaded the receipt', { essential: true, weight: 0 }, () =>
    expect(kerbly).toHaveEvent('receipt_downloaded', { id: back.id }),
  );
  await trial.check('gives the waiting charge', () =>
    expect(trial).toHaveAnswer({ kind: 'money', value: waitCentsOf(back) / 100, currency: 'USD' }),
  );
});
