import type { Department } from './model.ts';

export interface Range {
  department: Department;
  category: string;
  /** A round price in dollars: three of the range cost less, one exactly this, and four more. */
  midPrice: number;
  grams: number;
  watts?: number;
  blurb: string;
  names: string[];
}

const range =
  (department: Department) =>
  (category: string, figures: Pick<Range, 'midPrice' | 'grams' | 'watts'>, blurb: string, names: string): Range => ({
    department,
    category,
    ...figures,
    blurb,
    names: names.split(/\s*\|\s*/),
  });
const books = range('Books');
const electronics = range('Electronics');
const home = range('Home');

export const RANGES: Range[] = [
  books(
    'Python',
    { midPrice: 40, grams: 620 },
    'A paperback for working programmers. Each chapter builds one small program and ends with exercises.',
    `Python Before Breakfast | Python Before Breakfast: Workbook | Tidy Python for Untidy Data | The Patient Pythonist |
    Python at the Workbench | Async Python, Slowly | Forty Small Scripts | Shipping Python on Fridays`,
  ),
  books(
    'Rust',
    { midPrice: 45, grams: 700 },
    'Ownership, traits and tooling, taught through programs short enough to type in. Lies flat on a desk.',
    `Rust Without Tears or Clones | Borrowed Time: Rust Lifetimes | Rust on Tiny Boards | Rust on Tiny Boards: Lab Notes |
    The Orderly Crate | Rust for Reluctant C Hands | Threads That Behave | A Parser a Week in Rust`,
  ),
  books(
    'SQL',
    { midPrice: 35, grams: 540 },
    'Worked queries against one sample database, with the plan for each printed beside it.',
    `SQL for the Night Shift | Joins, Plainly | Reading the Query Plan | SQL Window Seats | The Thrifty Index |
    SQL Riddles for Two | Schemas That Age Well | SQL for the Night Shift: Answers`,
  ),
  books(
    'Gardening',
    { midPrice: 30, grams: 820 },
    'Season-by-season advice with line drawings and planting tables. Sewn binding, wipe-clean cover.',
    `A Balcony in Twelve Months | Gardening on Heavy Clay | The Unhurried Orchard | Seeds in Envelopes |
    Shade Is Not a Problem | Gardening with One Tap | Hedges for the Impatient | Compost Arithmetic`,
  ),
  books(
    'Baking',
    { midPrice: 25, grams: 900 },
    'Recipes by weight, written for an ordinary oven, with a photograph of every stage that matters.',
    `Rye on Weekdays | Baking for a Small Oven | The Second Rise Notebook | Buns of the Cold Coast |
    One Tin, Sixty Cakes | Pastry with Warm Hands | Baking Before the Market | Crumb and Reason`,
  ),
  electronics(
    'Headphones',
    { midPrice: 90, grams: 310, watts: 4 },
    'Closed-back headphones with replaceable pads and a detachable cable. Charges over USB-C.',
    `Hushline 200 Headphones | Hushline 200 Plus Headphones | Booth One Headphones | Tramway Fold Headphones |
    Longshift Headphones | Nightdesk Headphones | Fieldtape Headphones | Carrel Lite Headphones`,
  ),
  electronics(
    'Keyboards',
    { midPrice: 70, grams: 880, watts: 5 },
    'A backlit keyboard on a steel plate, with two tilt positions and a braided cable.',
    `Clerkwell 87 Keyboard | Clerkwell 104 Keyboard | Softstep Keyboard | Ledgerline Keyboard |
    Satchel 60 Keyboard | Twinleaf Split Keyboard | Frontdesk Keyboard | Dockhand Sealed Keyboard`,
  ),
  electronics(
    'Monitors',
    { midPrice: 240, grams: 5200, watts: 38 },
    'A matte panel on a height-adjustable stand, with two video inputs and a standard wall mount.',
    `Clearpane 24 Monitor | Clearpane 27 Monitor | Draftsman 32 Monitor | Sidecar 16 Monitor |
    Broadsheet 34 Monitor | Tillpoint 22 Monitor | Proofroom 27 Monitor | Daybook 25 Monitor`,
  ),
  electronics(
    'Webcams',
    { midPrice: 60, grams: 160, watts: 4 },
    'Clips to a screen or screws on to a tripod. Has a privacy shutter and needs no driver.',
    `Porthole HD Webcam | Porthole 4K Webcam | Roundtable Webcam | Lectern Webcam |
    Lowlight Duo Webcam | Thimble Webcam | Showbench Webcam | Foyer Wide Webcam`,
  ),
  electronics(
    'Speakers',
    { midPrice: 80, grams: 1400, watts: 24 },
    'A powered speaker in a wooden cabinet, with wired and wireless inputs and a real volume knob.',
    `Shelfsong 3 Speaker | Shelfsong 5 Speaker | Canteen Speaker | Huddle Speaker |
    Yardarm Outdoor Speaker | Parlour Speaker | Stockroom Speaker | Pebbledash Mini Speaker`,
  ),
  home(
    'Lamps',
    { midPrice: 55, grams: 1700 },
    'A weighted base, a fabric cord and a warm bulb in the box.',
    `Heronneck Desk Lamp | Heronneck Floor Lamp | Inglenook Lamp | Margin Reading Lamp |
    Quayside Lamp | Paper Moth Lamp | Landing Lamp | Late Train Bedside Lamp`,
  ),
  home(
    'Kettles',
    { midPrice: 45, grams: 1150 },
    'An enamelled stovetop kettle with a stay-cool handle. Suits gas and induction.',
    `Elevenses Kettle | Elevenses Large Kettle | Slowpour Kettle | Bothy Kettle |
    Staffroom Kettle | Narrowboat Kettle | First Light Kettle | Curlew Whistling Kettle`,
  ),
  home(
    'Mugs',
    { midPrice: 15, grams: 380 },
    'Glazed stoneware that stacks, and survives the dishwasher.',
    `Python Cheat Sheet Mug | Rust Glaze Mug | SQL Joins Mug | Gardening Calendar Mug |
    Baking Conversions Mug | Speckled Pint Mug | Thumbrest Mug | Night Porter Mug`,
  ),
  home(
    'Clocks',
    { midPrice: 35, grams: 760 },
    'A silent sweep movement behind glass. Takes one AA battery.',
    `Platform Two Clock | Schoolroom Clock | Slack Tide Clock | Birch Round Clock |
    Pantry Clock | Shift Change Clock | Plain Noon Clock | Sorting Office Clock`,
  ),
  home(
    'Planters',
    { midPrice: 25, grams: 1300 },
    'Frost-proof clay with a drainage hole and a matching saucer.',
    `Sillside Planter | Sillside Tall Planter | Courtyard Planter | Fernery Planter |
    Doorstep Planter | Three Herb Planter | Lobby Planter | Ridged Ochre Planter`,
  ),
];

export const MAKERS: Record<Department, string[]> = {
  Books: ['Quillmarsh Press', 'Tern & Gable', 'Low Meadow Books', 'Foliant House'],
  Electronics: ['Veltrona', 'Ombrix', 'Kestrane', 'Duvalo'],
  Home: ['Harrowmere', 'Oakum & Loam', 'Pellwick', 'Sennet Works'],
};

export const REVIEWS: Record<Department, string[]> = {
  Books: [
    'We ordered six for an evening class and nobody has handed theirs back.',
    'The first half is excellent. The last two chapters feel rushed.',
    'Clear without talking down to you. The index is unusually good.',
    'Came with a bent corner, and a replacement was here in three days.',
    'I keep it within reach and open it most weeks.',
  ],
  Electronics: [
    'Kitted out the whole second floor with these. One dud in twenty, swapped quickly.',
    'Worked straight out of the box. The cable could be longer.',
    'Sturdier than the ones it replaced, though the status light is very bright.',
    'Eight months of daily use at reception and no complaints.',
    'The printed guide is no help, but you will hardly need it.',
  ],
  Home: [
    'Bought for our guest rooms. Visitors keep asking where they are from.',
    'A shade darker than the picture, which suits us.',
    'Well packed, all in cardboard. Heavier than I expected.',
    'Our second order. The finish has held up to café life.',
    'A little smaller than I imagined, but nicely made.',
  ],
};
