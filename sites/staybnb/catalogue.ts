import type { Amenity } from './ui/constants.ts';

export type CityRow = [name: string, country: string, blurb: string, neighbourhoods: string];

export const CITIES: CityRow[] = [
  ['Tokyo', 'Japan', 'Late trains and tiny counters', 'Shibuya, Shinjuku, Asakusa, Meguro, Ueno, Ginza'],
  ['Istanbul', 'Türkiye', 'Ferries and tea gardens', 'Galata, Cihangir, Kadikoy, Balat, Besiktas, Moda'],
  ['Lisbon', 'Portugal', 'Tiled lanes above the river', 'Alfama, Chiado, Baixa, Estrela, Lapa, Santos'],
  ['Kyoto', 'Japan', 'Temples and quiet gardens', 'Gion, Arashiyama, Fushimi, Nishijin, Okazaki, Kamigamo'],
  ['Toronto', 'Canada', 'Markets by the lake', 'Yorkville, Leslieville, Parkdale, Annex, Riverdale, Corktown'],
  ['Mexico City', 'Mexico', 'Murals and long lunches', 'Condesa, Roma, Polanco, Coyoacan, Juarez, Narvarte'],
];

/** These have all that the others have, and 22 more stays each. */
export const LARGE_CITIES: CityRow[] = [
  [
    'Cape Town',
    'South Africa',
    'Between mountain and sea',
    'Gardens, Woodstock, Clifton, Newlands, Observatory, Vredehoek',
  ],
  ['Copenhagen', 'Denmark', 'Bicycles and harbour baths', 'Nyhavn, Vesterbro, Amager, Valby, Frederiksberg, Nordhavn'],
  ['Melbourne', 'Australia', 'Trams and laneway coffee', 'Fitzroy, Carlton, Richmond, Southbank, Brunswick, Prahran'],
  [
    'Edinburgh',
    'Scotland',
    'Closes, crags and books',
    'Leith, Stockbridge, Morningside, Bruntsfield, Portobello, Marchmont',
  ],
];
export const FURTHER_KINDS = ['Loft', 'Studio', 'Flat', 'Apartment', 'Cottage', 'Room', 'Townhouse', 'Suite'];
export const FURTHER_FEATURES = [
  'River View',
  'Park View',
  'Fireplace',
  'Piano',
  'Bay Window',
  'Roof Garden',
  'Winter Garden',
];

/** A kind of stay that every city has. Those next to each other differ in one thing that a traveller may miss. */
export interface Profile {
  /** An index into the city's neighbourhoods. */
  area: number;
  kind: string;
  feature: string;
  nightly: [min: number, max: number];
  sleeps: number;
  amenities: Amenity[];
  cleaningFee?: [min: number, max: number];
  onRequest?: true;
  /** Others have it around the 12th of each month, when the rest are free. */
  busy?: true;
}

const BASICS: Amenity[] = ['wifi', 'kitchen'];
const WITH_POOL: Amenity[] = [...BASICS, 'pool'];

export const PROFILES: Profile[] = [
  { area: 0, kind: 'Loft', feature: 'Skyline View', nightly: [105, 135], sleeps: 5, amenities: [...BASICS, 'washer'] },
  { area: 0, kind: 'Studio', feature: 'Skyline View', nightly: [72, 95], sleeps: 2, amenities: [...BASICS, 'washer'] },
  { area: 1, kind: 'Loft', feature: 'Skyline View', nightly: [100, 135], sleeps: 4, amenities: [...BASICS, 'washer'] },
  { area: 2, kind: 'Apartment', feature: 'Sun Deck', nightly: [134, 146], sleeps: 4, amenities: WITH_POOL },
  {
    area: 3,
    kind: 'Suite',
    feature: 'Rooftop Pool',
    nightly: [121, 132],
    sleeps: 3,
    amenities: WITH_POOL,
    cleaningFee: [165, 190],
  },
  { area: 4, kind: 'Penthouse', feature: 'Plunge Pool', nightly: [156, 175], sleeps: 6, amenities: WITH_POOL },
  { area: 5, kind: 'Flat', feature: 'Garden Pool', nightly: [88, 110], sleeps: 4, amenities: WITH_POOL, busy: true },
  { area: 1, kind: 'Room', feature: 'Pool Access', nightly: [52, 68], sleeps: 1, amenities: ['wifi', 'pool'] },
  { area: 2, kind: 'Cottage', feature: 'Cedar Tub', nightly: [98, 128], sleeps: 4, amenities: ['kitchen', 'hot tub'] },
  { area: 3, kind: 'Flat', feature: 'Garden Patio', nightly: [78, 118], sleeps: 5, amenities: BASICS, onRequest: true },
  { area: 4, kind: 'Room', feature: 'Reading Nook', nightly: [32, 44], sleeps: 2, amenities: ['wifi'] },
  { area: 5, kind: 'Townhouse', feature: 'Courtyard', nightly: [185, 230], sleeps: 7, amenities: [...BASICS, 'crib'] },
  {
    area: 0,
    kind: 'House',
    feature: 'Roof Terrace',
    nightly: [240, 300],
    sleeps: 9,
    amenities: [...BASICS, 'hot tub', 'crib'],
    onRequest: true,
  },
  { area: 1, kind: 'Apartment', feature: 'Balcony', nightly: [140, 180], sleeps: 6, amenities: [...BASICS, 'crib'] },
];

export const OPENINGS = [
  'Morning light fills the main room, and the street goes quiet after ten.',
  'We restored this place ourselves and kept the old floorboards.',
  'A calm base at the end of a lane, with thick walls and good mattresses.',
  'Furnished from local workshops, with a shelf of guidebooks to borrow.',
];

export const REVIEWS = [
  'Spotless, and the directions from the station were exact.',
  'A little smaller than it looks, but we slept very well.',
  'The bakery on the corner alone is worth the trip.',
  'Our host answered within minutes when we could not find the lockbox.',
  'Some street noise on Saturday night. Otherwise no complaints.',
  'We walked everywhere from here and would book it again.',
  'Plenty of towels, strong shower, and coffee waiting for us.',
];
