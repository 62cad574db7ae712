import { Random } from '../kit/index.ts';
import type { Feature, Home, HomeType } from './model.ts';

const OPENINGS: Record<HomeType, string[]> = {
  House: [
    'Set back from the street on one of the quieter blocks of',
    'Looked after by the same owners for years, in the middle of',
    'A short walk from the library and the Saturday market in',
  ],
  Townhouse: [
    'In a small row where the neighbors know each other, in',
    'With three floors and very little upkeep, on the edge of',
  ],
  Condo: ['On the courtyard side of a well-run building in', 'Above the treetops and two blocks from the bus line in'],
};

const INTERIORS = [
  'The living room gets sun until late afternoon, and the oak floors were refinished last fall.',
  'The kitchen was redone three years ago with deep drawers, stone counters and room for two cooks.',
  'A nook off the hall fits a desk, so nobody has to work at the dining table.',
  'Closets are generous throughout, and the laundry is beside the bedrooms.',
  'The bathroom tile is dated but sound, and the price allows for it.',
  'New double-pane windows keep the bedrooms quiet.',
];

const EXTRAS: Record<Feature, string> = {
  Garage: 'The garage has an outlet for charging a car.',
  Fireplace: 'The fireplace was serviced this winter.',
  'Fenced yard': 'Out back is a fenced yard with raised beds.',
  Pool: 'The pool was resurfaced two summers ago.',
  'Central air': 'Central air is still under warranty.',
  'Solar panels': 'The solar panels are owned, not leased.',
};

const CLOSINGS = [
  'The sellers are flexible on the closing date.',
  'An inspection report is available on request.',
  'Please remove your shoes at showings, and mind the cat.',
  'Offers will be read as they come in.',
];

/** The agent's remarks, as paragraphs. */
export function descriptionOf(home: Home): string[] {
  if (home.description) return home.description;
  const random = new Random(home.look, 'description');
  const lead = `${random.pick(OPENINGS[home.type])} ${home.neighborhood}, this ${home.beds}-bedroom ${home.type.toLowerCase()} is ready to move into.`;
  return [
    [lead, ...random.sample(INTERIORS, 2)].join(' '),
    [...home.features.map((feature) => EXTRAS[feature]), random.pick(CLOSINGS)].join(' '),
  ];
}
