import type { SeedContext } from '../kit/index.ts';
import { FURTHER_FEATURES, FURTHER_KINDS, LARGE_CITIES, PROFILES, type Profile } from './catalogue.ts';
import { calendarFor, cityFor, listingFor, slug } from './listings.ts';
import type { State } from './model.ts';

const STAYS_IN_AN_AREA = 6;

export function addLargeCities(state: State, context: SeedContext): void {
  const { random } = context;
  // Making a calendar for each stay would take most of the time that seeding takes.
  const busy = Array.from({ length: 2 }, () => calendarFor({ busy: true }, context));
  const quiet = Array.from({ length: 4 }, () => calendarFor({}, context));
  const calendarOf = (profile: Pick<Profile, 'busy'>): string[] => [...random.pick(profile.busy ? busy : quiet)];

  for (const row of LARGE_CITIES) {
    const city = cityFor(row, context);
    const further = city.neighbourhoods.flatMap((_, area) => {
      const room = STAYS_IN_AN_AREA - PROFILES.filter((profile) => profile.area === area).length;
      return random.sample(FURTHER_FEATURES, room).map((feature) => furtherProfile(area, feature, context));
    });
    const placed = city.neighbourhoods.map(() => 0);
    for (const profile of [...random.shuffle(PROFILES), ...random.shuffle(further)]) {
      const { area } = profile;
      const listing = listingFor(profile, city, context, calendarOf);
      const slot = placed[area] ?? 0;
      placed[area] = slot + 1;
      state.listings.push({
        ...listing,
        id: further.includes(profile) ? `${listing.id}-${slug(profile.feature)}` : listing.id,
        // Below the best loved, which the home page shows.
        rating: random.int(405, 480) / 100,
        pin: {
          x: 17 + (area % 2) * 46 + (slot % 2) * 20 + random.int(-2, 2),
          y: 13 + Math.floor(area / 2) * 31 + Math.floor(slot / 2) * 7.5,
        },
      });
    }
    state.cities.push(city);
  }
}

function furtherProfile(area: number, feature: string, { random }: SeedContext): Profile {
  const kind = random.pick(FURTHER_KINDS);
  const sleeps = kind === 'Room' || kind === 'Studio' ? 2 : random.int(2, 8);
  const least = kind === 'Room' ? 35 : 50 + sleeps * 14;
  return {
    area,
    kind,
    feature,
    sleeps,
    nightly: [least, least + 70],
    cleaningFee: [15, 140],
    amenities: ['wifi', ...random.sample(['kitchen', 'washer', 'hot tub', 'crib'] as const, random.int(1, 3))],
    ...(random.chance(0.2) && { onRequest: true }),
    ...(random.chance(0.2) && { busy: true }),
  };
}
