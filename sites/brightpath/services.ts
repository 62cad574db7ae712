export interface Service {
  id: string;
  name: string;
  summary: string;
  weeks: number;
  steps: string[];
  story: string;
  /** A line drawing, as a path in a box of 48. */
  icon: string;
}

export const SERVICES: Service[] = [
  {
    id: 'automation',
    name: 'Process automation',
    summary: 'Hand the copying, chasing and re-keying to software.',
    weeks: 6,
    steps: [
      'We sit beside the people who do the work',
      'We automate the dullest step first',
      'Your team takes it over',
    ],
    story: 'A tile importer was typing each order three times. Now it is typed once, by the customer.',
    icon: 'M6 8h14v12H6zM28 28h14v12H28zM20 14h15v14M13 20v14h15',
  },
  {
    id: 'reporting',
    name: 'Data and reporting',
    summary: 'One set of numbers that the whole company believes.',
    weeks: 8,
    steps: ['We list the decisions that you make each week', 'We trace each figure to its source', 'You get one page'],
    story: 'A chain of bakeries swapped fourteen spreadsheets for a report that is ready before the ovens are.',
    icon: 'M6 6v36h36M15 34V24M25 34V12M35 34V19',
  },
  {
    id: 'research',
    name: 'Customer research',
    summary: 'Learn why people buy, stay and leave, in their own words.',
    weeks: 4,
    steps: ['We agree on three questions', 'We interview twenty customers', 'You hear the recordings that matter'],
    story: 'A bicycle insurer found that its best customers had never understood the policy, and rewrote it.',
    icon: 'M6 9h36v24H22l-9 8v-8H6zM14 18h20M14 25h12',
  },
  {
    id: 'pricing',
    name: 'Pricing strategy',
    summary: 'Charge for what customers value, and explain it simply.',
    weeks: 5,
    steps: ['We read a year of invoices', 'We try two offers on new customers', 'We help you to announce the change'],
    story: 'A translation agency went from a nine-page rate card to three plans, and kept its clients.',
    icon: 'M7 7h17l18 18-17 17L7 24zM15 15h2v2h-2z',
  },
  {
    id: 'training',
    name: 'Team training',
    summary: 'Short workshops built from your own live projects.',
    weeks: 3,
    steps: ['We find out what slows the team down', 'We teach in half days', 'We return a month later'],
    story: 'New managers at a housing charity now run the planning days that we used to run for them.',
    icon: 'M7 8h34v23H7zM24 31v5M15 43l9-7 9 7M14 24l7-7 5 4 8-7',
  },
  {
    id: 'audit',
    name: 'Process audit',
    summary: 'A frank look at where the hours go, before you change anything.',
    weeks: 2,
    steps: ['We follow ten jobs from start to end', 'We time every wait', 'You get a ranked list of fixes'],
    story: 'A print shop learned that a two-day job spent most of its life waiting for one signature.',
    icon: 'M8 21a13 13 0 1 0 26 0a13 13 0 1 0-26 0M31 31l11 11M15 21l4 4 8-8',
  },
];
