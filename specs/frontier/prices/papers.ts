import type { Mail } from '../../../sites/gomail/model.ts';
import { type DescribedFile, formatCents } from '../../../sites/kit/index.ts';
import { longDay } from '../office/office.ts';
import type { Move } from './move.ts';

const STREETS = 'Canal Chapel Harbor Market Mill Orchard Park Quarry Ridge School Union Water'.split(' ');
const NOTES = [
  '',
  '',
  'Prefers mail to the phone.',
  'Asked for a discount once, and was told no.',
  'Busiest in December.',
];
const SMALL_TALK = [
  [
    'Next year’s budget',
    'Will we be paying the same next year?',
    'I know of no change yet, but I cannot promise that.',
  ],
  ['Swapping shifts', 'Two of my staff swapped, and the rota did not tell me.', 'Turn on swap alerts, under Rules.'],
  ['A friend is interested', 'A friend of mine asks what it costs.', 'Send them our price list, with my regards.'],
  ['Paying by the year', 'Is it cheaper by the year? I am only curious.', 'A little. Say so if you ever want it.'],
  ['Thank you', 'The new holiday view has saved me an evening a week.', 'That is good to hear. I will tell the team.'],
  ['A fixed price?', 'Could you fix our price for a few years?', 'I have asked, and I am afraid that we cannot.'],
  ['Large print', 'Can the wall rota be printed larger?', 'Yes. I promise that it is there: Print, then Poster.'],
] as const;

function priceList({ list, director }: Move): DescribedFile {
  const products = [...list.plans.map(({ product }) => product), list.site, list.seat, list.payroll];
  return {
    kind: 'pdf',
    title: 'The new monthly prices',
    sections: [
      {
        paragraphs: [`Set by ${director.name}. Customers have had their notice, so there is no need to write to them.`],
      },
      {
        heading: 'The list',
        paragraphs: [
          ...products.map(({ name, cents, description }) => `${name}, ${formatCents(cents)} a month. ${description}`),
          'These replace Rota Starter, Rota Team, Rota Business and Extra manager seat. Each has one product in Ledgerlark, at the price above. Leave all other products as they are, in the catalogue and on subscriptions.',
        ],
      },
      {
        heading: 'Who moves, and to what',
        paragraphs: [
          'Every subscription moves from its next invoice on, paused ones too, unless it is ending. Change its items; do not cancel it or start another.',
          'Each customer gets one plan, with whatever it needs on top, so that what they use today costs them as little as the list allows. We charge for open sites, and for each person who manages any of them.',
        ],
      },
      {
        heading: 'Promises',
        paragraphs: [
          'We keep our word, and give away no more than that. Where the new prices would break a promise on the next invoice, what the promise covers stays on its old product at its old price, and counts at that price in finding the cheapest plan. The rest moves.',
        ],
      },
    ],
  };
}

/** A row for each site. A manager may run several, and one who ran only a closed site has gone. */
function usageRows({ office, accounts, subscribers }: Move): (string | number)[][] {
  const { random } = office;
  const staff = Array.from({ length: 60 }, () => accounts.person().name);
  return subscribers
    .toSorted((a, b) => a.customer.name.localeCompare(b.customer.name))
    .flatMap(({ customer, usage: { sites, managers, payroll }, closedSites }) => {
      const [former = '', ...names] = random.sample(staff, managers + 1);
      const rows = random.sample(STREETS, sites + closedSites).map((street, at) => {
        const site = [customer.name, `${street} Street`];
        if (at >= sites) return [...site, `Closed ${office.daysAgo(random.int(152, 158))}`, former, 'No'];
        const own = names.filter((_, index) => index % sites === at || index === at % managers);
        return [...site, 'Open', own.join(', '), payroll && at === 0 ? 'Yes' : 'No'];
      });
      return random.shuffle(rows);
    });
}

/** The price list, the handover with the export, and mail and notes that promise nothing. */
export function plantPapers(move: Move): Record<'prices' | 'handover', Mail> {
  const { office, director, colleague } = move;
  const { random } = office;
  for (const one of move.subscribers) {
    one.customer.note ||= random.pick(NOTES);
    // One who has a promise does not ask for one.
    const isPlain = !move.mails.some(({ mail }) => mail.from.name === one.customer.contact);
    const topics = SMALL_TALK.filter(
      ([, , answer]) => !answer.includes('cannot') || (isPlain && one.wanted !== one.old),
    );
    for (const [subject, ...turns] of random.sample(topics, random.int(1, 2)))
      move.exchange(one, random.int(20, 140), subject, [...turns, 'Thank you for coming back to me so quickly.']);
  }
  const heading = ['Customer', 'Site', 'Status', 'Managers', 'Uses payroll export'];
  return {
    prices: office.received(6, {
      from: director,
      subject: 'The new prices',
      body: 'The board has agreed to the list, which is attached with the rules for moving people over.',
      attachments: [{ name: 'new-monthly-prices.pdf', described: priceList(move) }],
    }),
    handover: office.received(1, {
      from: colleague,
      subject: 'Where I got to with the new prices',
      body: `I have entered the new products and moved a good many of the subscriptions, in no particular order, but I am needed on the audit from tomorrow.\n\nI was working from the attached export, which shows what everyone used on ${longDay(office.daysAgo(5))}.`,
      attachments: [
        { name: 'usage.xlsx', described: { kind: 'xlsx', sheets: { Sites: [heading, ...usageRows(move)] } } },
      ],
    }),
  };
}
