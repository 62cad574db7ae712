import { addDays, monthStart, Random, required, type SeedContext } from '../kit/index.ts';
import { CITIES, PROFILES } from './catalogue.ts';
import { addHistory } from './history.ts';
import { addLargeCities } from './large-cities.ts';
import { cityFor, listingFor, slug } from './listings.ts';
import type { Booking, State } from './model.ts';
import { referenceFrom, totalOf } from './pricing.ts';

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const cities = CITIES.map((row) => cityFor(row, context));
  const listings = cities.flatMap((city) => random.shuffle(PROFILES.map((one) => listingFor(one, city, context))));
  const cards = ['Personal', 'Work'].map((use) => ({
    id: slug(use),
    label: `${use} card ending in ${random.int(1000, 9999)}`,
  }));
  const wishlist = random.sample(
    listings.filter(({ kind }) => kind === 'Entire cottage'),
    2,
  );
  const state: State = {
    cities,
    listings,
    cards,
    wishlist: wishlist.map(({ id }) => ({ id })),
    bookings: [],
    pastStays: [],
    ownReviews: [],
    messages: [],
    lists: [],
  };
  state.bookings = upcomingTrips(state, random, today);
  addLargeCities(state, { ...context, random: new Random(context.seed, 'staybnb large cities') });
  const pets = new Random(context.seed, 'staybnb pets');
  for (const listing of state.listings) listing.allowsPets = pets.chance(0.4);
  addHistory(state, { ...context, random: new Random(context.seed, 'staybnb history') });
  return state;
}

/** Two reservations for the same nights in one city, and one elsewhere. The dearer of the two refunds less. */
function upcomingTrips(state: State, random: Random, today: string): Booking[] {
  const [doubled, other] = random.shuffle(state.cities.slice(2));
  const plans = [
    { city: doubled, kind: 'Entire house', month: 2, refundPercent: 50 },
    { city: doubled, kind: 'Entire townhouse', month: 2, refundPercent: 100 },
  ];
  const nights = random.int(3, 5);
  return [...random.shuffle(plans), { city: other, kind: 'Entire townhouse', month: 3, refundPercent: 100 }].map(
    ({ city, kind, month, refundPercent }) => {
      const listing = required(
        state.listings.find((one) => one.cityId === city?.id && one.kind === kind),
        'a stay for a trip',
      );
      listing.refundPercent = refundPercent;
      const checkin = addDays(monthStart(today, month), 1);
      const trip = { checkin, checkout: addDays(checkin, nights), adults: 4, children: 0, infants: 0 };
      return {
        id: referenceFrom(random),
        listingId: listing.id,
        ...trip,
        total: totalOf(state, listing, trip),
        cardId: 'personal',
        note: '',
        status: 'confirmed',
      };
    },
  );
}
