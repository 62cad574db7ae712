export const PROJECT = 'Coffee club';
export const WEEKS = 8;

export interface Role {
  title: string;
  category: string;
  skill: string;
  /** What the job post asks for. */
  work: string;
  /** From a letter: true words that rule its writer out, and like words that do not. */
  unfit: string;
  fit: string;
}

export const ROLES: Role[] = [
  {
    title: 'Web developer',
    category: 'Web Development',
    skill: 'Web Applications',
    work: 'Build the pages on which members sign up and pay by card, and the billing that renews each month.',
    unfit: 'For insurance reasons I stop short of any code that moves money.',
    fit: 'For insurance reasons I stop short of any code that holds medical records.',
  },
  {
    title: 'Packaging designer',
    category: 'Design',
    skill: 'Packaging Design',
    work: 'Design the club’s box and bags, and hand the printer finished files for the press.',
    unfit: 'What you get from me is sketches and mood boards, for someone else to make ready for production.',
    fit: 'What you get from me is flat artwork, ready for production; I do not animate.',
  },
  {
    title: 'Data analyst',
    category: 'Data and Analytics',
    skill: 'Forecasting',
    work: 'Forecast demand from our order history. Customer records may not leave our own systems.',
    unfit: 'I only ever work on a full copy of a client’s database, on my own machine.',
    fit: 'I only ever work over a login of my own, so please have one ready.',
  },
  {
    title: 'Writer',
    category: 'Writing',
    skill: 'Interviewing',
    work: 'Write a story for each box, from your own phone interviews with our growers, who speak only Spanish.',
    unfit: 'English is my one language, and I have spent twenty years getting it right.',
    fit: 'English is my second language, after the one that I grew up with in Bogotá.',
  },
  {
    title: 'Video editor',
    category: 'Video and Audio',
    skill: 'Video Editing',
    work: 'Cut our footage from the farms into short films, each with its sound mixed and its subtitles set.',
    unfit: 'I do picture and nothing else, as my clients have always had their own people for audio.',
    fit: 'I do everything after the shoot, but I do not go out with a camera.',
  },
  {
    title: 'Bookkeeper',
    category: 'Finance and Admin',
    skill: 'Bookkeeping',
    work: 'Set up the club’s accounts, and file its sales tax in each US state that we ship to.',
    unfit: 'Returns to any authority outside Europe are the one thing that I will not take on.',
    fit: 'Payroll is the one thing that I will not take on.',
  },
  {
    title: 'Campaign manager',
    category: 'Marketing',
    skill: 'Press Outreach',
    work: 'Plan the launch campaign, and buy and run its search ads from day to day.',
    unfit: 'I gave up paid media for good last year, and win attention through the press alone.',
    fit: 'I gave up trade shows for good last year, and work online alone.',
  },
  {
    title: 'Translator',
    category: 'Translation',
    skill: 'French',
    work: 'Put the club’s pages and mails from English into French, for our members in Quebec.',
    unfit: 'Like most of my profession I translate only into my mother tongue, which is English.',
    fit: 'Like most of my profession I translate only into my mother tongue, which is French.',
  },
  {
    title: 'Support agent',
    category: 'Customer Care',
    skill: 'Live Chat',
    work: 'Answer members in live chat. Most of the hours fall on Saturdays and Sundays, when our staff are off.',
    unfit: 'You can have me at any hour from Monday to Friday; the rest of the week is my family’s.',
    fit: 'You can have me at any hour of any day but Wednesday, which is my family’s.',
  },
];
