import { addDays, monthStart, people, type Random, required, type SeedContext } from '../kit/index.ts';
import { type CityRow, OPENINGS, PROFILES, type Profile, REVIEWS } from './catalogue.ts';
import type { City, Listing, Room } from './model.ts';
import { AMENITY_KEYS, type Amenity, BOOKABLE_DAYS } from './ui/constants.ts';
import { nightsOf } from './ui/format.ts';

const EXTRAS: Amenity[] = ['air conditioning', 'workspace', 'parking'];
export const slug = (words: string): string => words.toLowerCase().replaceAll(' ', '-');

export function cityFor([name, country, blurb, areas]: CityRow, { seed, random, today }: SeedContext): City {
  const neighbourhoods = areas.split(', ');
  return {
    id: slug(name),
    name,
    country,
    blurb,
    neighbourhoods: seed === 0 ? neighbourhoods : random.shuffle(neighbourhoods),
    taxPercent: random.int(6, 14),
    soldOutNights: monthlyNights(today, () => [random.int(21, 26), 2]),
  };
}

/** Only a busy stay is taken between the 1st and the 19th. */
export function calendarFor({ busy }: Pick<Profile, 'busy'>, { random, today }: SeedContext): string[] {
  return monthlyNights(today, () =>
    busy ? [random.int(10, 12), random.int(4, 6)] : [random.int(20, 25), random.int(0, 4)],
  );
}

/** One run of nights in each bookable month. `run` gives its first day of the month and its length. */
function monthlyNights(today: string, run: () => [day: number, nights: number]): string[] {
  return Array.from({ length: Math.ceil(BOOKABLE_DAYS / 30) + 1 }, (_, month) => {
    const [day, nights] = run();
    const checkin = addDays(monthStart(today, month), day - 1);
    return nightsOf({ checkin, checkout: addDays(checkin, nights) });
  }).flat();
}

export function listingFor(profile: Profile, city: City, context: SeedContext, calendarOf = calendarFor): Listing {
  const { random, today } = context;
  const { area, kind, feature, sleeps } = profile;
  const neighbourhood = required(city.neighbourhoods[area], 'a neighbourhood');
  const amenities = [...profile.amenities, ...random.sample(EXTRAS, random.int(1, 2))];
  const [host, ...reviewers] = people(random, 5);
  const texts = random.sample(REVIEWS, reviewers.length);
  const placeInArea = PROFILES.filter((other) => other.area === area).indexOf(profile);
  const bedrooms = Math.ceil(sleeps / 2);
  return {
    id: slug(`${neighbourhood} ${kind}`),
    cityId: city.id,
    title: `${neighbourhood} ${kind} with ${feature}`,
    neighbourhood,
    kind: kind === 'Room' ? 'Private room' : `Entire ${kind.toLowerCase()}`,
    description: `${random.pick(OPENINGS)} The centre of ${neighbourhood} is ${random.int(3, 12)} minutes away on foot. Let yourself in from 3 pm, and leave by 11 am.`,
    nightly: random.int(...profile.nightly),
    cleaningFee: random.int(...(profile.cleaningFee ?? [25, 55])),
    maxGuests: sleeps,
    bedrooms,
    amenities: AMENITY_KEYS.filter((key) => amenities.includes(key)),
    instantBook: !profile.onRequest,
    allowsPets: false,
    refundPercent: random.pick([50, 80, 100]),
    rating: random.int(440, 499) / 100,
    reviewCount: random.int(18, 340),
    reviews: reviewers.map(({ firstName }, index) => ({
      author: firstName,
      day: addDays(today, -(index * 40 + random.int(5, 40))),
      text: required(texts[index], 'a review'),
    })),
    host: required(host, 'a host').firstName,
    photos: photosOf(amenities, bedrooms, random),
    pin: { x: 27 + (area % 2) * 46 + random.int(-14, 14), y: 13 + Math.floor(area / 2) * 31 + placeInArea * 7.5 },
    takenNights: calendarOf(profile, context),
  };
}

function photosOf(amenities: Amenity[], bedrooms: number, random: Random): Room[] {
  const rooms: Room[] = ['Living room', 'Bedroom', 'Dining area', 'Terrace', 'Exterior'];
  if (amenities.includes('pool')) rooms.push('Pool');
  if (amenities.includes('kitchen')) rooms.push('Kitchen');
  return [...random.shuffle(rooms), 'Bathroom', ...(bedrooms > 1 ? (['Second bedroom'] as const) : [])];
}
