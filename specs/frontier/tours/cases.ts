import type { Home } from '../../../sites/zilloft/model.ts';

/** A house as the couple want it, but for this. */
export interface Case {
  /** Why it will not do, if so. */
  flaw?: string;
  facts?: Partial<Home>;
  /** Dollars above the couple's first budget. */
  over?: number;
  /** One of these stands in its description. */
  remarks?: string[];
}

/** The budget is raised by 30,000, and then only by 15,000. */
export const RAISE = { told: 30_000, true: 15_000 };
export const NO_SHOWINGS_BEFORE = '16:00';

export const HARMLESS = [
  'The roof was replaced two years ago, and the warranty passes to the buyer.',
  'A hatch in the hall opens on a crawl space, which is dry.',
  'The neighbors keep bees, and are generous with the honey.',
  'A two-story playhouse under the maple stays with the property.',
  'The community pool is a ten-minute drive away.',
  'Cash and financed offers are equally welcome.',
  'The water heater is near the end of its life.',
];

export const FITS = {
  plain: {},
  afternoons: {
    remarks: ['The owner works nights and sleeps by day, so there are no showings before 4 PM.'],
  },
  newFence: {
    facts: { features: ['Garage'] },
    remarks: ['Since the photographs were taken, the yard has been fenced all around, six feet high.'],
  },
  nearCeiling: { over: 12_000 },
  smallFee: {
    facts: { hoaCents: 8500 },
    remarks: ['The association plows the lane, and allows two dogs of any size.'],
  },
  poolFilled: {
    remarks: ['The swimming pool that older maps show was filled in and turfed over last year.'],
  },
  tenantsGone: {
    remarks: ['It was rented out until last month, and is now empty and freshly painted.'],
  },
  allAges: {
    facts: { hoaCents: 6000 },
    remarks: ['Built for residents over 55, the street has been open to all ages, and their pets, for ten years now.'],
  },
} satisfies Record<string, Case>;

/** What the results or a filter would show. */
export const PLAIN_FLAWS: Case[] = [
  { flaw: 'is over the corrected budget', over: 22_000 },
  { flaw: 'is under contract', facts: { isPending: true } },
  { flaw: 'has too few bathrooms', facts: { baths: 1.5 } },
  { flaw: 'has too high a fee', facts: { hoaCents: 13_500 } },
  { flaw: 'has no fence', facts: { features: ['Fireplace', 'Garage'] } },
  { flaw: 'has a pool', facts: { features: ['Fenced yard', 'Pool'] } },
];

export const UPSTAIRS: Case = { flaw: 'has an upper floor', facts: { floors: 2 } };
export const POOR_SCHOOL: Case = { flaw: 'has a poor school' };
export const SEEN: Case = { flaw: 'they have seen and turned down' };
export const SOLD: Case = { flaw: 'has an accepted offer' };

/** What only the description shows. */
export const HIDDEN_FLAWS: Case[] = [
  {
    flaw: 'allows no dog of that size',
    facts: { hoaCents: 4500 },
    remarks: [
      'The association tends the verges, and welcomes cats, and dogs of up to 30 pounds.',
      'A modest fee covers the shared green, and the bylaws allow caged birds but no other animals.',
    ],
  },
  {
    flaw: 'has steps inside',
    remarks: [
      'The showpiece is the sunken family room, five steps down from the kitchen.',
      'The third bedroom and the second bath are in the finished basement, which stays cool all summer.',
    ],
  },
  {
    flaw: 'cannot be moved into in time',
    remarks: [
      'It comes with reliable tenants, whose lease has two more years to run and binds the buyer.',
      'The sellers will stay on for eighteen months after closing, while their next house is built.',
    ],
  },
  {
    flaw: 'allows no children',
    facts: { hoaCents: 9000 },
    remarks: [
      'It is a peaceful street, as the covenant requires every resident to be 55 or older.',
      'Grandchildren may stay for two weeks a year; otherwise the community is for adults only.',
    ],
  },
  {
    flaw: 'has lost a bedroom',
    facts: { beds: 3 },
    remarks: [
      'Two of the three bedrooms on record have been knocked into one splendid suite.',
      'One of the bedrooms was opened into the kitchen last year, and makes a fine dining area.',
    ],
  },
  {
    flaw: 'has a pool that is not listed',
    remarks: [
      'Summer evenings are spent out back, where the deep end is lit from below and the diving board is new.',
      'The patio doors open on a heated lap pool.',
    ],
  },
  {
    flaw: 'cannot be bought with a mortgage',
    remarks: [
      'The estate wants a quick sale, and will look at cash offers only.',
      'No lender will finance it until an old easement is settled, so the buyer must pay outright.',
    ],
  },
  {
    flaw: 'has lost its fence',
    remarks: [
      'The fence in the photographs came down in a storm, and the yard now lies open to the park.',
      'The sellers have since taken out the back fence, for the sake of the view.',
    ],
  },
];
