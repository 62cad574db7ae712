/** Tidewater runs ferries, and keeps its software in Gitea. Times are in days before the seeding. */
export const ORG = 'tidewater';
export const ME = 'mara';

export const PEOPLE = {
  mara: 'Mara Lindqvist',
  tomas: 'Tomas Okafor',
  priya: 'Priya Raman',
  jonas: 'Jonas Weber',
  june: 'June Weber',
  elif: 'Elif Demir',
  owen: 'Owen Castell',
};
export type Login = keyof typeof PEOPLE;

export const TEAMS: Record<string, { permission: string; members: Login[] }> = {
  developers: { permission: 'write', members: ['tomas', 'priya', 'jonas', 'elif'] },
  support: { permission: 'read', members: ['owen'] },
};

export const LABELS = {
  bug: 'd73a4a',
  enhancement: '2f81f7',
  accessibility: '8250df',
  urgent: 'e36209',
  duplicate: 'afb8c1',
};

export interface Commit {
  by: Login;
  ago: number;
  message: string;
  files: Record<string, string>;
}

export interface Ticket {
  title: string;
  body: string;
  by: Login;
  ago: number;
  labels?: (keyof typeof LABELS)[];
  assignee?: Login;
  milestone?: string;
  comments?: [Login, string][];
  isClosed?: true;
  /** It makes the ticket a pull request. */
  change?: {
    branch: string;
    files: Commit['files'];
    review?: [Login, 'APPROVED' | 'REQUEST_CHANGES', string];
    isMerged?: true;
  };
}

export interface Project {
  description: string;
  commits: Commit[];
  milestones: string[];
  release?: { tag: string; notes: string };
  tickets: Ticket[];
}

const limits = (hold: number, party: number): Commit['files'] => ({
  'config/limits.toml': `seat_hold_minutes = ${hold}\nmax_party_size = ${party}\n`,
});

export const PROJECTS: Record<string, Project> = {
  booking: {
    description: 'Tickets and reservations for the island ferries',
    commits: [
      {
        by: 'mara',
        ago: 120,
        message: 'Start the booking service',
        files: {
          'README.md':
            '# Booking\n\nSells seats and deck space on the island ferries. Limits are in `config/limits.toml`.\n',
          ...limits(20, 9),
        },
      },
      {
        by: 'tomas',
        ago: 96,
        message: 'Add the fare table',
        files: { 'config/fares.csv': 'kind,price\nadult,12.50\nchild,6.00\nbicycle,3.00\ncar,38.00\n' },
      },
      { by: 'priya', ago: 71, message: 'Tune limits after the load test', files: limits(12, 9) },
      { by: 'elif', ago: 58, message: 'Tune limits for school trips', files: limits(12, 30) },
    ],
    milestones: ['2.3', '2.4', '2.5'],
    release: { tag: 'v2.3.0', notes: 'Bicycles can be booked, and receipts show the tax.' },
    tickets: [
      {
        title: 'Receipt leaves out the tax',
        body: 'Firms cannot claim it back without the amount.',
        by: 'owen',
        ago: 55,
        labels: ['bug'],
        assignee: 'tomas',
        milestone: '2.3',
        isClosed: true,
        comments: [['tomas', 'The receipt now has a line for it.']],
      },
      {
        title: 'Let passengers book a bicycle',
        body: 'Today they have to ring the harbour office.',
        by: 'mara',
        ago: 52,
        labels: ['enhancement'],
        assignee: 'jonas',
        milestone: '2.3',
        isClosed: true,
      },
      {
        title: 'Card is charged twice after going back',
        body: 'Pay, press Back in the browser, and pay again: there are two charges and one ticket.',
        by: 'owen',
        ago: 41,
        labels: ['bug', 'urgent'],
        assignee: 'priya',
        milestone: '2.4',
        comments: [
          ['priya', 'I can reproduce it. So far 14 bookings need a refund.'],
          ['owen', 'Finance went through the whole ledger, and the final count is 23 bookings.'],
          ['priya', 'Thanks. The provider takes 5 days for each refund.'],
        ],
      },
      {
        title: 'Date picker cannot be used with a keyboard',
        body: 'The arrow keys scroll the page and do not move between days.',
        by: 'elif',
        ago: 37,
        labels: ['accessibility'],
        assignee: 'jonas',
        milestone: '2.4',
      },
      {
        title: 'Waiting list for full sailings',
        body: 'Summer Fridays sell out, and cancelled places go unused.',
        by: 'mara',
        ago: 33,
        labels: ['enhancement'],
        milestone: '2.5',
        comments: [['tomas', 'We would need text messages first.']],
      },
      {
        title: 'Ticket PDF shows the time in UTC',
        body: 'The 08:15 sailing is printed as 07:15.',
        by: 'owen',
        ago: 29,
        labels: ['bug'],
        assignee: 'tomas',
        milestone: '2.4',
        isClosed: true,
      },
      {
        title: 'Child fare is applied to 16-year-olds',
        body: 'The tariff says under 16.',
        by: 'tomas',
        ago: 24,
        labels: ['bug'],
        assignee: 'elif',
        milestone: '2.4',
      },
      {
        title: 'Confirmation mail lands in spam',
        body: 'Mostly with the two big providers.',
        by: 'owen',
        ago: 19,
        assignee: 'jonas',
      },
      {
        title: 'Trailer length is not saved',
        body: 'Enter 4 m, go on to payment and come back: the field is empty.',
        by: 'elif',
        ago: 14,
        comments: [['tomas', 'It happens with caravans too.']],
      },
      {
        title: 'Two payments taken for one crossing',
        body: 'A passenger returned to the previous page after paying, paid once more, and got a single ticket.',
        by: 'owen',
        ago: 6,
      },
      {
        title: 'Refund takes two steps too many',
        body: 'The office has to open the booking twice.',
        by: 'owen',
        ago: 5,
        labels: ['enhancement'],
      },
      {
        title: 'Describe how refunds work',
        body: 'For the harbour office.',
        by: 'tomas',
        ago: 12,
        change: {
          branch: 'refund-notes',
          files: { 'docs/refunds.md': '# Refunds\n\nIn full until two hours before sailing.\n' },
          isMerged: true,
        },
      },
      {
        title: 'Add the winter surcharge',
        body: 'From November to February.',
        by: 'priya',
        ago: 4,
        change: {
          branch: 'winter-surcharge',
          files: { 'config/winter.toml': 'surcharge_percent = 5\n' },
          review: ['tomas', 'APPROVED', 'Matches the tariff.'],
        },
      },
      {
        title: 'Add the rules for pets',
        body: 'Dogs travel on the open deck.',
        by: 'jonas',
        ago: 3,
        change: {
          branch: 'pet-rules',
          files: { 'config/pets.toml': 'max_dogs_per_sailing = 60\n' },
          review: ['elif', 'REQUEST_CHANGES', 'The licence allows 6 dogs.'],
        },
      },
      {
        title: 'List the harbour offices',
        body: 'For the contact page.',
        by: 'elif',
        ago: 2,
        change: {
          branch: 'harbour-offices',
          files: { 'docs/offices.md': '# Offices\n\n- North Quay\n- Skerry Pier\n' },
        },
      },
    ],
  },
  timetable: {
    description: 'Sailing times, and the boards on the quays',
    commits: [
      {
        by: 'jonas',
        ago: 110,
        message: 'Import the summer timetable',
        files: {
          'README.md': '# Timetable\n\nFeeds the website and the boards on the quays.\n',
          'summer.csv': 'from,to,departs\nNorth Quay,Skerry Pier,08:15\nSkerry Pier,North Quay,09:30\n',
        },
      },
    ],
    milestones: [],
    tickets: [
      {
        title: 'Board at Skerry Pier freezes overnight',
        body: 'It shows the last evening sailing until it is restarted.',
        by: 'owen',
        ago: 27,
        labels: ['bug'],
        assignee: 'jonas',
      },
      {
        title: 'Show cancellations in red',
        body: 'They are easy to miss.',
        by: 'mara',
        ago: 22,
        labels: ['enhancement'],
        assignee: 'jonas',
        isClosed: true,
      },
      {
        title: 'Publish a feed for journey planners',
        body: 'The county has asked for one.',
        by: 'mara',
        ago: 9,
        labels: ['enhancement'],
        assignee: 'tomas',
      },
    ],
  },
  handbook: {
    description: 'How the software team works',
    commits: [
      {
        by: 'mara',
        ago: 100,
        message: 'Write down how we are on call',
        files: {
          'README.md':
            '# Handbook\n\nWhoever is on call answers the harbour offices from the first sailing to the last.\n',
        },
      },
    ],
    milestones: [],
    tickets: [],
  },
};
