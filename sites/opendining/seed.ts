import { addDays, people, Random, required, type SeedContext } from '../kit/index.ts';
import { KITCHENS, splitEntry } from './kitchens.ts';
import { CUISINES, type Cuisine, type Reservation, type Restaurant, type State } from './model.ts';
import { addFeatures, addOlderVisits } from './seed-history.ts';
import { reviewsOf } from './seed-reviews.ts';
import { freeTables, newConfirmation, sittingsOn } from './tables.ts';

interface City {
  name: string;
  areaCode: number;
  areas: string[];
}

const CITIES: Record<string, City> = {
  'America/Los_Angeles': {
    name: 'Seattle',
    areaCode: 206,
    areas: ['Ballard', 'Belltown', 'Capitol Hill', 'Fremont', 'Queen Anne'],
  },
  'America/New_York': {
    name: 'Boston',
    areaCode: 617,
    areas: ['Back Bay', 'Beacon Hill', 'North End', 'Seaport', 'South End'],
  },
  'America/Chicago': {
    name: 'Chicago',
    areaCode: 312,
    areas: ['Lincoln Park', 'Logan Square', 'Pilsen', 'River North', 'West Loop'],
  },
  'America/Denver': {
    name: 'Denver',
    areaCode: 303,
    areas: ['Baker', 'Cherry Creek', 'Five Points', 'Highland', 'Uptown'],
  },
};
const STREETS = ['Alder Street', 'Foundry Avenue', 'Larkspur Lane', 'Cannery Way', 'Orchard Street', 'Tanner Place'];
const PARKING = [
  'Street parking only',
  'Valet from 5:00 PM',
  'Free lot behind the building',
  'Public garage next door',
];

/**
 * A cuisine's six restaurants, best first. Three share a neighbourhood and a price, and each of the two that outrank
 * them differs in one of those, so that every filter changes the top result.
 */
const RANKS = [
  { rating: 4.7, isLocal: false, surcharge: 0 },
  { rating: 4.6, isLocal: true, surcharge: 1 },
  { rating: 4.5, isLocal: true, surcharge: 0 },
  { rating: 4.3, isLocal: true, surcharge: 0 },
  { rating: 4.1, isLocal: true, surcharge: 0 },
  { rating: 3.8, isLocal: false, surcharge: -1 },
];

export function seed({ seed, random, today, timeZone, user }: SeedContext): State {
  const city = required(CITIES[timeZone], 'a city');
  const diners = people(random, 30).filter(({ name }) => name !== user.name);
  const areas = random.shuffle(city.areas);
  const rated = CUISINES.flatMap((cuisine, index) =>
    restaurantsOf(cuisine, required(areas[index % areas.length], 'a neighbourhood'), city, random),
  );
  const restaurants = random.shuffle(rated.map(({ restaurant }) => restaurant));
  const state: State = {
    city: city.name,
    phone: `(${city.areaCode}) 555-0199`,
    restaurants,
    reviews: rated.flatMap(({ restaurant, rating }) => reviewsOf(restaurant, rating, { random, today, diners })),
    reservations: [],
    waitlist: [],
    invitations: [],
    favourites: Object.fromEntries(
      random
        .sample(
          restaurants.filter(({ price }) => price === 1 || price === 4),
          3,
        )
        .map(({ id }) => [id, true]),
    ),
  };
  addReservations(state, random, today);
  addOlderVisits(state, new Random(seed, 'opendining history'));
  addFeatures(state, new Random(seed, 'opendining features'));
  return state;
}

function restaurantsOf(
  cuisine: Cuisine,
  area: string,
  city: City,
  random: Random,
): { restaurant: Restaurant; rating: number }[] {
  const price = random.int(2, 3);
  const ranks = random.shuffle(RANKS);
  const markdown = random.pick([0, 0.1]);
  const firstLook = random.int(0, 100_000);
  return KITCHENS[cuisine].houses.map((entry, index) => {
    const { name, note } = splitEntry(entry);
    const { rating, isLocal, surcharge } = required(ranks[index], 'a rank');
    const restaurant: Restaurant = {
      id: name.toLowerCase().replaceAll("'", '').replace(/\W+/g, '-'),
      name,
      cuisine,
      neighbourhood: isLocal ? area : random.pick(city.areas.filter((other) => other !== area)),
      price: price + surcharge,
      address: `${random.int(12, 2400)} ${random.pick(STREETS)}, ${city.name}`,
      phone: `(${city.areaCode}) 555-01${CUISINES.indexOf(cuisine) + 1}${index}`,
      description: note,
      dressCode: price + surcharge > 2 ? 'Smart casual' : 'Casual',
      parking: random.pick(PARKING),
      closedOn: random.chance(0.6) ? random.int(0, 2) : null,
      servesLunch: random.chance(0.65),
      closesAt: random.pick(['22:00', '22:30', '23:00']),
      salt: firstLook + index,
    };
    return { restaurant, rating: rating - markdown };
  });
}

/** Two of the upcoming reservations are at one restaurant, and a third is at the one with a similar name. */
function addReservations(state: State, random: Random, today: string): void {
  const [usual, second, third, fourth] = random.shuffle(CUISINES);
  const house = (cuisine: Cuisine | undefined, index: number): Restaurant => {
    const { name } = splitEntry(required(cuisine && KITCHENS[cuisine].houses[index], 'a house'));
    return required(
      state.restaurants.find((restaurant) => restaurant.name === name),
      name,
    );
  };
  const plans: [Restaurant, number, number, Partial<Reservation>][] = [
    [house(usual, 1), 2, 2, { occasion: 'Date night' }],
    [house(usual, 0), 6, 2, {}],
    [house(second, random.int(2, 5)), 10, 4, { occasion: 'Birthday', request: 'We are bringing our own cake.' }],
    [house(usual, 0), 16, 3, { occasion: 'Business meal', request: 'Somewhere we can talk, please.' }],
    [house(third, random.int(2, 5)), -12, 2, { status: 'dined' }],
    [house(fourth, random.int(2, 5)), -26, 4, { status: 'cancelled' }],
    [house(usual, 0), -44, 2, { status: 'dined', occasion: 'Anniversary' }],
  ];
  for (const [restaurant, offset, party, extras] of plans) {
    const free = [0, 1, 2].flatMap((slip) => {
      const day = addDays(today, offset + slip);
      return sittingsOn(restaurant, day)
        .filter((time) => time >= '17:30')
        .flatMap((time) =>
          freeTables(state, restaurant, { day, time, party })
            .slice(0, 1)
            .map((seats) => ({ day, time, seats })),
        );
    });
    state.reservations.push({
      id: `booking-${state.reservations.length + 1}`,
      confirmation: newConfirmation(state, random),
      restaurantId: restaurant.id,
      ...random.pick(free),
      party,
      occasion: null,
      request: '',
      phone: state.phone,
      status: 'confirmed',
      ...extras,
    });
  }
}
