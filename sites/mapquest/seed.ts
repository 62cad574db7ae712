import { people, type Random, required, type SeedContext, WEEKDAYS } from '../kit/index.ts';
import { BLURBS, CHAINS, INDEPENDENTS, LANDMARKS, REVIEWS } from './directory.ts';
import type { Category, Place, State, Traffic } from './model.ts';
import { AVENUES, type Position, STREETS } from './ui/city.ts';
import { CATEGORY_IDS } from './ui/constants.ts';

type Listing = Position & Pick<Place, 'name' | 'category'> & Partial<Pick<Place, 'id' | 'about'>>;

const ALWAYS_OPEN: Category[] = ['hotels', 'parking', 'gas'];
const TRAFFIC: Traffic[] = ['Light', 'Heavy', 'Moderate'];

export function seed({ random }: SeedContext): State {
  const listings = landmarkListings(random);
  const add = (listing: Omit<Listing, keyof Position>, avenue = random.int(1, AVENUES.length - 2)): void => {
    const taken = listings.filter((other) => other.avenue === avenue).map(({ street }) => Math.floor(street));
    const block = random.pick([...STREETS.keys()].slice(0, -1).filter((candidate) => !taken.includes(candidate)));
    listings.push({ ...listing, avenue, street: block + 0.5 });
  };
  for (const [name, category] of CHAINS) {
    for (const avenue of random.sample([...AVENUES.keys()].slice(1, -1), 3))
      add({ id: slug(`${name} ${AVENUES[avenue]}`), name, category }, avenue);
  }
  for (const category of CATEGORY_IDS) {
    for (const name of INDEPENDENTS[category]?.split(/,\s+/) ?? []) add({ name, category });
  }

  const places = CATEGORY_IDS.flatMap((category) => {
    const alike = listings.filter((listing) => listing.category === category);
    // No two places of one category share a rating, so "the best rated" is never a tie.
    const ratings = random.shuffle(alike.map((_, index) => (49 - index) / 10));
    return alike.map((listing, index) => describe(random, listing, required(ratings[index], 'a rating')));
  });
  const anyOf = (category: Category): string => random.pick(places.filter((place) => place.category === category)).id;
  const shift = random.int(0, TRAFFIC.length - 1);

  return {
    places,
    traffic: AVENUES.map((_, index) => required(TRAFFIC[(index + shift) % TRAFFIC.length], 'traffic')),
    saved: [
      { id: anyOf('restaurants'), list: 'Favorites', note: 'Ask for the corner table' },
      { id: anyOf('bars'), list: 'Want to go', note: '' },
      { id: anyOf('hotels'), list: 'Work trips', note: 'Late checkout on request' },
    ],
    shares: [],
    recentIds: [anyOf('restaurants'), anyOf('gas')],
    trip: { originId: null, destinationId: null, mode: 'drive', routeIndex: 0 },
    panel: { collapsed: false },
  };
}

function landmarkListings(random: Random): Listing[] {
  return LANDMARKS.flatMap(({ name, avenue, block, about, garages = [], namesake }) => {
    const listings: Listing[] = [{ name, category: 'attractions', avenue, street: block + 0.5, about }];
    if (namesake) listings.push({ name: namesake, category: 'hotels', avenue: avenue + 2, street: block - 0.5 });
    for (const [index, garage] of random.shuffle(garages).entries()) {
      listings.push({
        // The market's garage keeps the id by which outside cases know its pin.
        id: slug(garage.replace('Market ', '')),
        name: garage,
        category: 'parking',
        avenue: avenue + 1,
        street: block + 1.3 + index * 0.4,
      });
    }
    return listings;
  });
}

function describe(random: Random, listing: Listing, rating: number): Place {
  const { name, category, avenue, street } = listing;
  const reviews = random.sample(REVIEWS, 3);
  const authors = people(random, reviews.length);
  return {
    id: slug(name),
    about: BLURBS[category],
    ...listing,
    address: `${Math.round((STREETS.length - street) * 100) + random.int(-15, 15)} ${AVENUES[avenue]}`,
    rating,
    reviewCount: random.int(40, 900) * (category === 'attractions' ? 23 : 1),
    phone: `(206) 555-01${random.int(10, 99)}`,
    hours: weeklyHours(random, category),
    reviews: reviews.map(([stars, text], index) => ({
      author: required(authors[index], 'an author').name,
      stars,
      text,
    })),
  };
}

function weeklyHours(random: Random, category: Category): Place['hours'] {
  if (ALWAYS_OPEN.includes(category)) return WEEKDAYS.map(() => 'Open 24 hours');
  const isEvening = category === 'bars' || category === 'restaurants';
  const opens = isEvening ? `${random.int(3, 5)} PM` : `${random.int(7, 9)} AM`;
  const closes = isEvening ? random.int(9, 10) : random.int(4, 7);
  const dayOff = category === 'attractions' ? undefined : random.int(0, 3);
  return WEEKDAYS.map((_, day) => (day === dayOff ? null : `${opens} – ${closes + (day >= 5 ? 1 : 0)} PM`));
}

function slug(text: string): string {
  return text.toLowerCase().replace(/\W+/g, '-');
}
