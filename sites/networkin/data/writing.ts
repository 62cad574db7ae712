import type { Scene } from '../model.ts';

/** Each author's two posts, the older first. */
export const POSTS: { text: string; scene?: Scene }[][] = [
  [
    {
      text: 'Eighteen months of evening classes, and the certificate finally came in the mail. Thank you to my study group, who never once let me skip a Tuesday.',
      scene: 'certificate',
    },
    { text: 'Several of you asked for my study notes. They are messy and they are free: send me a message.' },
  ],
  [
    {
      text: 'We opened our new office this morning! It used to be a piano workshop, and we kept the tall windows. Drop by if you are near the river.',
      scene: 'office',
    },
    { text: 'Does anyone know a good home for fourteen spare desks? A school or a nonprofit would be ideal.' },
  ],
  [
    {
      text: 'I gave my first conference talk yesterday. The clicker died on slide three, and it turned out I knew the material anyway.',
      scene: 'stage',
    },
    { text: 'The best question I heard this month: "What would you stop doing if nobody was counting?"' },
  ],
  [
    {
      text: 'Our team has passed 10,000 customers. There was no clever trick: we answered every support email within the hour for three years.',
      scene: 'chart',
    },
    {
      text: 'Reading old support tickets is the cheapest research there is. I did fifty on the train and found two bugs.',
    },
  ],
  [
    { text: 'Some news: I have been promoted! Same team, wider remit, and the same manager who took a chance on me.' },
    { text: 'A tip for one-to-ones: let the other person write the agenda, and sit through the first silence.' },
  ],
  [
    {
      text: 'We canceled every recurring meeting for a month and let people ask for them back. Eleven of thirty returned. Finished work per week is below.',
      scene: 'chart',
    },
    { text: 'If your job ad lists twenty requirements, the careful people you want will count the two they lack.' },
  ],
  [
    { text: 'Nine teams, five minutes each, and not one live demo failed. What a night at Demo Day.', scene: 'stage' },
    { text: 'I have two mentoring slots free next quarter. People returning from a career break get first pick.' },
  ],
];

export const COMMENTS = [
  'Thanks for sharing this. Passing it on to my team.',
  'This made my morning.',
  'I would love to hear the longer version over lunch.',
  'Glad this came up in my feed today.',
  'You always put these things so well.',
  'Saving this for our next team meeting.',
];

export const SALES_PITCH =
  'I can get you 5,000 verified sales leads for just $199. Accept and I will send a sample list!';

export const INVITATION_NOTES = [
  'We sat at the same table at the spring meetup. Good to have met you!',
  '',
  'Your comment on hiring leads for small teams stuck with me.',
  '',
  'I am new to the city and looking to meet people in the field.',
  'A former colleague of yours said we should talk.',
  '',
  'Enjoyed your question at the panel last week.',
  'We overlapped at school, I think. Hello again!',
];

export const SENT_NOTES = ['', 'Great talk on Thursday.', '', 'We met in the coffee line.', '', 'Loved your article.'];

/** The two sides take turns, the other party first. */
export const CHATS = [
  ['Are you going to the meetup on the 20th?', 'Planning to. Are you speaking?', 'Only heckling. See you there.'],
  ['Could you look over my portfolio some time?', 'Of course, send it over.', 'Thank you! Tidying it up first.'],
  ['Lunch next week? There is a new dumpling place by us.', 'Yes please. Any day but Monday.'],
  ['Thanks for the introduction. We had a very good call.', 'So glad to hear it!'],
  ['Do you still have the checklist from our workshop? I have lost mine.'],
];

/** How a recruiter moves from the opening first shared to the same role in another city. */
export const CORRECTIONS = [
  (old: string, next: string) =>
    `A correction: the ${old} team wants someone with a different background. The same role is open in ${next}, and that is the one I recommend for you.`,
  (old: string, next: string) =>
    `I spoke to both hiring managers. Skip the ${old} posting I sent; go for the same role in ${next}, where your experience fits better.`,
  (old: string, next: string) =>
    `Sorry, I shared the wrong posting. I meant our ${next} opening with that title, not the ${old} one.`,
];
