/** Each first name is borne twice, and none by the kit's people. */
export const EARLIER_NAMES = {
  first: ['Priyanka', 'Tobias', 'Noor', 'Gideon', 'Marisol', 'Osric', 'Liesel', 'Kwame', 'Sunniva', 'Rafferty'],
  last: ['Brandreth', 'Cazalet', 'Dunleavy', 'Fontaine', 'Haverkamp', 'Ingleby', 'Moncrieff', 'Oyelaran', 'Prewitt'],
};

export const SHOPS = [
  {
    name: 'Nib & Quire',
    domain: 'nibandquire.example',
    items: ['dot-grid notebook', 'fountain pen', 'desk blotter', 'box of envelopes', 'pencil roll', 'wall planner'],
  },
  {
    name: 'Tarn Outfitters',
    domain: 'tarnoutfitters.example',
    items: ['rain shell', 'head torch', 'day pack', 'camp stove', 'walking pole', 'sleeping mat'],
  },
  {
    name: 'Hob & Hearth',
    domain: 'hobandhearth.example',
    items: ['iron skillet', 'linen apron', 'pepper mill', 'bread knife', 'enamel jug', 'mixing bowl'],
  },
  {
    name: 'Ohmly',
    domain: 'ohmly.example',
    items: ['desk lamp', 'travel adapter', 'card reader', 'laptop stand', 'power bank', 'cable tidy'],
  },
];

export const UTILITIES = [
  { name: 'Brightwell Water', domain: 'brightwell.example', unit: 'cubic feet', least: 310, most: 690, cents: 9 },
  { name: 'Northmoor Power', domain: 'northmoor.example', unit: 'kWh', least: 240, most: 720, cents: 17 },
  { name: 'Copperline Gas', domain: 'copperline.example', unit: 'therms', least: 14, most: 88, cents: 141 },
];

export const PROJECTS = ['Heron', 'Basalt', 'Quince', 'Tundra', 'Marigold', 'Sextant', 'Pumice', 'Garnet'];

/** What a conversation on a project is about, how it opens, and the answer that it may get. */
export const MATTERS = [
  ['timeline', 'I have moved testing forward by a week, which leaves us a little slack at the end.', 'That suits me.'],
  ['open risks', 'Three are left on the list, and only the one about storage worries me.', 'I will take that one.'],
  ['kickoff minutes', 'Who agreed to what is at the top. Tell me if I have put words in your mouth.', 'All correct.'],
  ['test plan', 'It covers the old tablets now too, since two customers still use them.', 'Good catch, thank you.'],
  ['staffing', 'We can borrow one more person for a month, if we ask before the end of the week.', 'Please ask.'],
  ['handover', 'The passwords are in the vault, and the rest is in the attached notes.', 'Got it all, thanks.'],
  ['lessons learned', 'Mostly that we should have shown it to someone sooner.', 'Agreed. Next time we will.'],
] as const;

export const NOTICES = [
  [
    'Elmstead Library',
    'desk@elmsteadlibrary.example',
    'A book that you asked for has arrived',
    'We will hold it at the front desk for seven days.',
  ],
  [
    'Elmstead Library',
    'desk@elmsteadlibrary.example',
    'A loan is due back soon',
    'You can renew it twice, unless another reader is waiting.',
  ],
  [
    'Lido Pool',
    'front@lidopool.example',
    'Lane times have changed',
    'The early session now opens half an hour sooner on weekdays.',
  ],
  [
    'Lido Pool',
    'front@lidopool.example',
    'Your swim card is running low',
    'Top it up at the turnstile, or at the kiosk by the lockers.',
  ],
  [
    'Stowaway Backup',
    'reports@stowaway.example',
    'Your backup finished',
    'Everything was copied, and nothing needs your attention.',
  ],
  [
    'Stowaway Backup',
    'reports@stowaway.example',
    'Your backup was interrupted',
    'The laptop went to sleep. We will try again tonight.',
  ],
] as const;
