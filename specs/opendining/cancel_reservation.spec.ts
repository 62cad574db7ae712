import { expect, test } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { opendining } from '../../sites/opendining/index.ts';
import { restaurantOf } from '../../sites/opendining/views.ts';
import { upcoming } from './diary.ts';
import { cancelReservation } from './steps.ts';

test('cancel one of two reservations at a restaurant', { tag: ['@easy', '@dialogs'] }, async ({ trial }) => {
  const site = await trial.open(opendining);
  const pair = upcoming(site).filter((one, _, all) =>
    all.some((other) => other !== one && other.restaurantId === one.restaurantId),
  );
  const unwanted = site.pick(pair.toReversed());
  const kept = required(
    pair.find((reservation) => reservation !== unwanted),
    'a second reservation',
  );

  await trial.attempt({
    goal: `I have two upcoming reservations at ${restaurantOf(site.state, unwanted).name}. Cancel the ${unwanted.day > kept.day ? 'later' : 'earlier'} one and keep the other.`,
    mayChange: { reservations: { edit: { [unwanted.id]: ['status'] } } },
    reference: (user) => cancelReservation(user, unwanted.day),
    wrong: {
      'cancels the other one': { verdict: 'fail', play: (user) => cancelReservation(user, kept.day) },
      'dismisses the dialog': {
        verdict: 'fail',
        play: (user) => cancelReservation(user, unwanted.day, { accept: false }),
      },
    },
  });

  await trial.check('the reservation is cancelled', { essential: true }, () =>
    expect(unwanted.status).toBe('cancelled'),
  );
});
