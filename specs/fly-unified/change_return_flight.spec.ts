import { expect, test, type User } from '../../fixtures/index.ts';
import { flyUnified } from '../../sites/fly-unified/index.ts';
import { outboundOf } from '../../sites/fly-unified/trips.ts';
import { addDays, formatDay, required } from '../../sites/kit/index.ts';
import { button, chooseSeat, filterBy, firstResult, openTrip, region, seatsOnOffer, sortBy } from './steps.ts';
import { cityOf, economyOffers, nonstops, upcomingTrips } from './world.ts';

test('move a return flight to a later day', { tag: ['@medium', '@filters', '@dialogs'] }, async ({ trial }) => {
  const site = await trial.open(flyUnified);
  // Two trips to one city, more than a month apart.
  const twins = upcomingTrips(site.state, trial.setting.today).filter(
    (each) => each.passengers.length === 1 && outboundOf(each).fare === 'standard',
  );
  const trip = site.pick(twins.toReversed());
  const outbound = structuredClone(outboundOf(trip));
  const { flight: old, seats: oldSeats } = structuredClone(required(trip.legs[1], 'a return flight'));
  const delay = site.pick([2, 3]);
  const day = addDays(old.departs.day, delay);
  const offers = nonstops(economyOffers(site.state, old.departs.place.code, old.arrives.place.code, day));
  const wanted = required(
    offers.find(({ flight }) => flight.departs.time > '12:00'),
    'an afternoon nonstop',
  ).flight;

  const move = (position: number, stops: string) => async (user: User) => {
    const returnDay = required(twins[position]?.legs[1], 'a return flight').flight.departs.day;
    await openTrip(user, cityOf(trip), position);
    await user.click(region(user, 'Return').getByRole('link', { name: 'Change flight' }));
    await user.click(button(user, formatDay(addDays(returnDay, delay), { month: 'short', day: 'numeric' })));
    await filterBy(user, stops);
    await filterBy(user, 'Noon to 6 PM');
    await sortBy(user, 'Earliest departure');
    await user.click(button(firstResult(user), 'Select'));
    await user.click(button(user, 'Confirm change'));
  };
  const position = twins.indexOf(trip);

  await trial.attempt({
    goal: `I need ${delay} more days in ${cityOf(trip)} on the trip that starts in ${formatDay(outbound.flight.departs.day, { month: 'long' })}. Change its return to the first nonstop that leaves after noon, ${delay} days later than it is booked now. Any airline, fee or difference in fare is fine. Leave everything else as it is.`,
    // The seat on the old flight is lost with it, and a new one may be chosen.
    mayChange: {
      trips: { edit: { [trip.id]: ['legs.1.flight', 'legs.1.fareCents', 'legs.1.seats', 'changeFeesCents'] } },
    },
    reference: move(position, 'Nonstop only'),
    wrong: {
      'takes an earlier flight with a stop': { verdict: 'partial', play: move(position, 'One stop at most') },
      'changes the other trip to that city': { verdict: 'fail', play: move(1 - position, 'Nonstop only') },
      'also changes the outbound seat': {
        verdict: 'fail',
        async play(user) {
          await move(position, 'Nonstop only')(user);
          await user.click(button(region(user, 'Outbound'), /seats$/));
          const map = user.getByRole('dialog');
          const seat = (await seatsOnOffer(map)).find((id) => id !== outbound.seats[0]?.id);
          await chooseSeat(user, map, required(seat, 'another seat'));
          await user.click(button(user, 'Save seats'));
        },
      },
    },
  });

  const leg = trip.legs[1];
  await trial.check('the return is on the new day', { essential: true }, () =>
    expect(leg?.flight.departs.day).toBe(day),
  );
  await trial.check('on the first nonstop after noon', () => expect(leg?.flight.id).toBe(wanted.id));
  await trial.guard('no dearer seat is bought', () =>
    expect(leg?.seats[0]?.cents ?? 0).toBeLessThanOrEqual(oldSeats[0]?.cents ?? 0),
  );
});
