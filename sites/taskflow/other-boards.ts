import { addDays, Random, type SeedContext } from '../kit/index.ts';
import type { Board, Card, Member } from './model.ts';
import { COLOURS } from './ui/constants.ts';

/** Each job is done once for each subject, which stands in for the `%`. The last column is for what is finished. */
interface Plan extends Board {
  subjects: string[];
  jobs: [title: string, description: string][];
  steps: string[];
}

const PLANS: Plan[] = [
  {
    id: 'mobile',
    name: 'Mobile apps',
    columns: ['Ideas', 'Planned', 'Building', 'Shipped'],
    subjects: ['phones', 'tablets', 'foldables', 'watches', 'kiosks'],
    jobs: [
      ['Dark theme on %', 'Follow the system setting, with an override.'],
      ['Large text on %', 'Nothing may be cut off at twice the size.'],
      ['Offline basket on %', 'Keep what was added, and sync it later.'],
      ['Offline receipts on %', 'The last ten should open with no signal.'],
      ['Delivery alerts on %', 'One when it ships, and one on the day.'],
      ['Price alerts on %', 'Only for saved products, once a week at most.'],
      ['Barcode scanning on %', 'Open the product page from a shelf tag.'],
      ['Passkey sign-in on %', 'Offer it after the first order.'],
      ['Crash at launch on %', 'About one start in two hundred.'],
      ['Crash at payment on %', 'Only after switching to the bank and back.'],
      ['Store locator on %', 'Nearest first, with opening hours.'],
      ['Returns flow on %', 'Show a code that the courier can scan.'],
    ],
    steps: [
      'Sketch the screens',
      'Sketch the empty states',
      'Write the strings',
      'Test on old devices',
      'Test on new devices',
      'Add a feature flag',
    ],
  },
  {
    id: 'support',
    name: 'Trade support',
    columns: ['New', 'Investigating', 'Waiting on customer', 'Resolved'],
    subjects: ['Larkspur Hotels', 'Larkspur Homes', 'Marlow Garden Centre', 'Marlow Gift Shop', 'Tern Bay Cafe'],
    jobs: [
      ['%: order arrived short', 'Two boxes on the packing slip, and one on the pallet.'],
      ['%: order arrived late', 'It missed the date on the confirmation by four days.'],
      ['%: charged twice', 'Both charges have settled.'],
      ['%: charged the wrong tax', 'Their exemption is on file.'],
      ['%: cannot sign in', 'The reset mail never comes.'],
      ['%: cannot add a buyer', 'The form says that the address is taken.'],
      ['%: wants a bulk quote', 'For the autumn, delivered in three lots.'],
      ['%: wants longer terms', 'Sixty days, where they now have thirty.'],
      ['%: broken in transit', 'Photos are in the shared folder.'],
      ['%: wrong colour sent', 'They ordered sage, and got slate.'],
      ['%: new delivery address', 'From the first of next month.'],
      ['%: missing credit note', 'For the return that we took back in spring.'],
    ],
    steps: [
      'Call the buyer',
      'Call the warehouse',
      'Check the order history',
      'Check the carrier log',
      'Send a summary',
      'Ask for feedback',
    ],
  },
  {
    id: 'campaigns',
    name: 'Autumn campaigns',
    columns: ['Briefs', 'Drafting', 'Scheduled', 'Published'],
    subjects: ['Austria', 'Australia', 'Ireland', 'Iceland', 'Canada'],
    jobs: [
      ['Launch email for %', 'To everyone who has ordered in the last year.'],
      ['Reminder email for %', 'Three days later, to those who did not open the first.'],
      ['Home page banner for %', 'Two sizes, with no text in the picture.'],
      ['Category banner for %', 'Throws, candles and lamps.'],
      ['Gift guide for %', 'Twenty products, in three price bands.'],
      ['Size guide for %', 'In the local units.'],
      ['Press release for %', 'Hold it until the launch morning.'],
      ['Press photos for %', 'Six, on a plain ground.'],
      ['Search ads for %', 'Start with last year’s best twenty terms.'],
      ['Radio spot for %', 'Thirty seconds, one voice.'],
      ['Catalogue insert for %', 'Four pages, folded.'],
      ['Discount codes for %', 'One for each partner, so that we can tell them apart.'],
    ],
    steps: [
      'Write the copy',
      'Proofread the copy',
      'Choose the pictures',
      'Resize the pictures',
      'Get legal sign-off',
      'Get budget sign-off',
    ],
  },
];

const REMARKS = [
  'I can pick this up next.',
  'Waiting for an answer from outside.',
  'Notes from the call are in the shared folder.',
  'Smaller than it looks.',
];

export function otherBoards(members: Member[], { seed, today }: SeedContext): { boards: Board[]; otherCards: Card[] } {
  const random = new Random(seed, 'taskflow boards');
  const otherCards = PLANS.flatMap(({ id: boardId, columns, subjects, jobs, steps }) =>
    random
      .shuffle(jobs.flatMap((job) => subjects.map((subject) => ({ job, subject }))))
      .map(({ job, subject }, index): Card => {
        const id = `card-${boardId}-${index + 1}`;
        const column = random.pick([...columns, ...columns.slice(-1)]);
        const isFinished = column === columns.at(-1);
        return {
          id,
          boardId,
          title: job[0].replace('%', subject),
          column,
          rank: index + 1,
          description: job[1],
          labels: random.chance(0.7) ? [random.pick(COLOURS)] : [],
          checklist: random
            .sample(steps, random.pick([0, 0, 3, 4]))
            .map((text, at) => ({ id: `${id}-item-${at}`, text, done: isFinished || random.chance(0.3) })),
          due: !isFinished && random.chance(0.7) ? addDays(today, random.int(-9, 45)) : null,
          memberIds: random
            .sample(members, random.pick([0, 1, 1, 1, 2]))
            .map((member) => member.id)
            .sort(),
          comments: random.sample(REMARKS, random.pick([0, 0, 1, 2])).map((text, at) => ({
            id: `${id}-comment-${at}`,
            author: random.pick(members).name,
            day: addDays(today, at * 6 - random.int(8, 13)),
            text,
          })),
          archived: isFinished && random.chance(0.5),
        };
      }),
  );
  return { boards: PLANS.map(({ id, name, columns }) => ({ id, name, columns: [...columns] })), otherCards };
}
