import { addDays, type Random, required } from '../kit/index.ts';
import { FEATURES, OCCASIONS, type State } from './model.ts';
import { newConfirmation, sittingsOn } from './tables.ts';

const OLDER_VISITS = 90;
const REQUESTS = [
  'A booth if you have one.',
  'We need a high chair.',
  'One of us is vegetarian.',
  'Near the window, please.',
];

export function addFeatures({ restaurants }: State, random: Random): void {
  for (const restaurant of restaurants) restaurant.features = FEATURES.filter(() => random.chance(0.4));
}

/** The two years before the recent reservations, mostly at a dozen haunts, so that many are nearly alike. */
export function addOlderVisits(state: State, random: Random): void {
  const haunts = random.sample(state.restaurants, 12);
  let day = required(state.reservations.map((reservation) => reservation.day).sort()[0], 'a reservation');
  for (let count = 0; count < OLDER_VISITS; count++) {
    const restaurant = random.pick(random.chance(0.75) ? haunts : state.restaurants);
    day = addDays(day, -random.int(3, 13));
    if (sittingsOn(restaurant, day).length === 0) day = addDays(day, -1);
    const party = random.pick([2, 2, 2, 3, 4, 4, 5, 6, 8]);
    state.reservations.push({
      id: `booking-${state.reservations.length + 1}`,
      confirmation: newConfirmation(state, random),
      restaurantId: restaurant.id,
      day,
      time: random.pick(sittingsOn(restaurant, day)),
      seats: party > 6 ? 10 : party + (party % 2),
      party,
      occasion: random.chance(0.3) ? random.pick(OCCASIONS) : null,
      request: random.chance(0.15) ? random.pick(REQUESTS) : '',
      phone: state.phone,
      status: random.chance(0.15) ? 'cancelled' : 'dined',
    });
  }
}
