import type { Place } from '../model.ts';

export const LABEL_COLOURS = ['#7b3f73', '#b9772b', '#3f7d6b', '#4a6fa5', '#b5505c', '#6c7a34', '#7a63b8'];

export const ROLES = ['Design', 'Finance', 'Operations', 'Research', 'Legal', 'Support', 'Marketing', 'Engineering'];

export interface Exchange {
  subject: string;
  /** A contact writes first, and the owner answers in turn. */
  turns: string[];
  label?: string;
  place?: Place;
}

export const EXCHANGES: Exchange[] = [
  {
    subject: 'Lunch on the roof?',
    turns: ['The terrace is open again and the dumpling van is back. Half past twelve, if you can get away?'],
  },
  {
    subject: 'Your charger is at my desk',
    turns: [
      'Found it under the big table after stand-up. White, with green tape round the plug. It is in my top drawer.',
      'That is the one, thank you. I will come by after lunch.',
    ],
    label: 'work',
  },
  {
    subject: 'Onboarding checklist, second pass',
    turns: [
      'I cut the list from 31 steps to 18. The laptop order is still the slow part, so I moved it to the day the offer is signed.\n\nShout if I dropped something you rely on.',
    ],
    label: 'work',
  },
  {
    subject: 'Cabin weekend: who is driving?',
    turns: [
      'We have six people and two cars. I can take three if nobody brings a cooler the size of a sofa.',
      'I can drive on the way up, but I have to leave early on Sunday.',
      'That works. I will bring the others back after the hike.',
    ],
    label: 'travel',
  },
  {
    subject: 'Book club pick',
    turns: [
      'The vote was four to three, so it is the lighthouse novel. It is long, but the chapters are short. My place this time, and I am making soup.',
    ],
    label: 'personal',
  },
  {
    subject: 'Typo on the pricing page',
    turns: [
      'The yearly plan says "per mouth". A customer sent a picture, and was very nice about it.',
      'Fixed. I checked the other plans while I was there.',
      'Thanks. I have sent them a mug.',
    ],
    label: 'work',
  },
  {
    subject: 'Can you water the ferns?',
    turns: [
      'I am away from Thursday to Monday. The big one wants a full jug, the small ones a splash. The key is with the downstairs neighbour.',
    ],
    label: 'personal',
  },
  {
    subject: 'Interview panel next week',
    turns: [
      'Could you take the portfolio hour for both candidates? I would like the same person to see both, so that we can compare fairly.',
    ],
    label: 'work',
  },
  {
    subject: 'That lentil recipe',
    turns: [
      'Two onions, cooked far longer than seems sensible, then cumin, lentils and stock. The lemon goes in off the heat.',
      'Made it last night. You were right about the onions.',
    ],
    label: 'personal',
    place: 'archive',
  },
  {
    subject: 'Support backlog is under fifty',
    turns: [
      'For the first time since winter. Most of the drop came from the new password article, which now answers about a fifth of what used to reach us.',
    ],
    label: 'work',
  },
  {
    subject: 'Train or plane to Portland?',
    turns: [
      'The train is an hour longer from door to door, but half the price, and we could work on the slides. Any preference?',
      'Train, please. A window if there is one.',
    ],
    label: 'travel',
    place: 'archive',
  },
  {
    subject: 'Five-a-side is short of a keeper',
    turns: [
      'Ours has hurt a wrist. No experience needed, and gloves are provided. Kick-off is at seven on the far pitch.',
    ],
  },
  {
    subject: 'Notes from the customer call',
    turns: [
      'They like the export, but nobody there found it without help. They also asked twice about sharing a report with someone who has no account.\n\nI said that we would come back to them within two weeks.',
    ],
    label: 'work',
  },
  {
    subject: 'Photos from the harbour walk',
    turns: [
      'I finally went through them. Most are of gulls, but there is a lovely one of you pretending not to be cold. I will print it.',
    ],
    label: 'personal',
    place: 'archive',
  },
  {
    subject: 'Desk move on the third floor',
    turns: [
      'The painters need the window side clear by Friday evening. Crates are by the lift. Please put your name on your monitor.',
    ],
    label: 'work',
    place: 'archive',
  },
  {
    subject: 'Ladder',
    turns: [
      'Do you still have my ladder, or did I lend it to someone else? No hurry, but the gutter has started growing things.',
      'Guilty. I will walk it over on Saturday.',
    ],
  },
  {
    subject: 'Cake in the kitchen',
    turns: ['Lemon and poppy seed, while it lasts. Please leave the tin.'],
    place: 'trash',
  },
  {
    subject: 'Ignore my last calendar invite',
    turns: ['It was meant for a different group. Sorry for the noise.'],
    place: 'trash',
  },
];

export const JUNK = [
  [
    'Prize Desk',
    'winner@lucky-draw.example',
    'You are our chosen finalist',
    'A luxury hamper is being held in your name. Reply today with your full address to release it.',
  ],
  [
    'Parcel Notice',
    'hold@parcel-depot.example',
    'Delivery on hold: small fee due',
    'We could not deliver your item. A handling fee of $1.95 is needed before we try again.',
  ],
  [
    'Rank Rocket',
    'growth@rank-rocket.example',
    'Quick question about your website',
    'I noticed several errors on your site that keep it off the first page. Do you have fifteen minutes?',
  ],
] as const;

export const UNFINISHED = [
  { subject: 'Ideas for the summer party', body: 'Three so far: the boathouse, the park with the big chess set, or' },
  { subject: 'Thank you', body: 'I meant to write sooner. Your notes on the proposal were' },
];
