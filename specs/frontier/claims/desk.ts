import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { formatCents, formatDay, type PaperLine, type Person, required, sum } from '../../../sites/kit/index.ts';
import type { Card, State } from '../../../sites/taskflow/model.ts';
import { plainCard } from '../office/cards.ts';
import type { Office } from '../office/office.ts';

export const BOARD = { id: 'claims', name: 'Expense claims', columns: ['Submitted', 'Approved', 'Rejected', 'Paid'] };

export type Item = [name: string, cents: number];

export interface Receipt {
  shop: string;
  city: string;
  day: string;
  number: number;
  items: Item[];
  /** The last four digits. */
  card: string;
  currency: string;
  /** The hotel room that it was charged to, in place of the card. */
  room?: number;
}

export interface Claim {
  card: Card;
  /** Where it lies at the start. */
  from: string;
  person: Person;
  claimed: number;
  /** What the policy allows; nothing means that it is rejected. */
  owed: number;
  receipt: Receipt;
  file: string;
}

export interface Filing extends Partial<Omit<Receipt, 'shop' | 'items'>> {
  shop: string;
  items: Item[];
  what: string;
  why?: string;
  person?: Person;
  column?: string;
  /** The day that the claim gives; the receipt's by default. */
  saidDay?: string;
  /** The receipt's total by default. */
  claimed?: number;
  /** What is claimed by default. */
  owed?: number;
}

export const totalOf = (items: Item[]): number => sum(items.map(([, cents]) => cents));

/** The board of claims, the receipts behind them, and what each is worth. */
export class Desk {
  readonly office: Office;
  readonly board: State;
  readonly calendar: Calendar;
  readonly finance: Person;
  /** Who began the run. */
  readonly deputy: Person;
  readonly claimants: Person[];
  readonly claims: Claim[] = [];
  /** The company's cards, by their last four digits. */
  readonly companyCards: string[];
  /** US dollars to the Canadian dollar, for last month's receipts and this month's. */
  readonly rate: number;
  /** Where the facts are that a claim and its receipt lack. */
  readonly mails: { mail: Mail; shows: string }[] = [];
  readonly meals: { title: string; day: string }[] = [];

  constructor(office: Office, board: State, calendar: Calendar, claimants: number) {
    const { random } = office;
    this.office = office;
    this.board = board;
    this.calendar = calendar;
    this.finance = office.person();
    this.deputy = office.person();
    this.claimants = Array.from({ length: claimants }, () => office.person());
    this.companyCards = [random.int(10, 39), random.int(40, 69), random.int(70, 99)].map((start) => `${start}07`);
    this.rate = random.int(70, 76) / 100;
    board.boards.push(structuredClone(BOARD));
  }

  /** A price in steps of five cents. */
  price(least: number, most: number): number {
    return this.office.random.int(least * 20, most * 20) * 5;
  }

  /** People name a claim by its day, so no two of theirs should share one. */
  #freeDay(person: Person): string {
    const taken = this.claims.filter((claim) => claim.person === person).map(({ receipt }) => receipt.day);
    const days = Array.from({ length: 20 }, (_, at) => this.office.daysAgo(9 + at));
    return this.office.random.pick(days.filter((day) => !taken.includes(day)));
  }

  file({ what, why = '', column = 'Submitted', shop, items, ...given }: Filing): Claim {
    const { office, claims, claimants } = this;
    const { random } = office;
    const {
      person = required(claimants[claims.length % claimants.length], 'a claimant'),
      day = this.#freeDay(person),
      city = 'Columbus, OH',
      number = random.int(10_000, 99_999),
      card: digits = `${31 + claimants.indexOf(person) * 7}70`,
      currency = 'USD',
      claimed = totalOf(items),
      owed = claimed,
      saidDay = day,
    } = given;
    const file = `IMG_${random.int(10, 99)}${String(claims.length).padStart(2, '0')}.jpg`;
    const card = plainCard({
      id: `claim-${random.int(100, 999)}${claims.length}`,
      boardId: BOARD.id,
      title: `${person.name}: ${what}, ${formatCents(claimed)}`,
      column,
      rank: random.int(1, 1000) + claims.length / 100,
      description:
        `${formatDay(saidDay, { month: 'long', day: 'numeric' })}, ${shop}. ${why} Receipt mailed as ${file}.`.replace(
          '  ',
          ' ',
        ),
    });
    this.board.otherCards.push(card);
    const claim = {
      card,
      from: column,
      person,
      claimed,
      owed,
      file,
      receipt: { shop, city, day, number, items, card: digits, currency, room: given.room },
    };
    claims.push(claim);
    return claim;
  }

  comment({ card }: Claim, author: Person, daysAgo: number, text: string): void {
    card.comments.push({
      id: `${card.id}-${card.comments.length}`,
      author: author.name,
      day: this.office.daysAgo(daysAgo),
      text,
    });
  }

  /** One mail from each claimant for the claims in hand, and an older one for those that were paid. */
  mailReceipts(): { mail: Mail; files: string[] }[] {
    return this.claimants.flatMap((person) =>
      [true, false].flatMap((isPaid) => {
        const own = this.claims.filter((claim) => claim.person === person && (claim.from === 'Paid') === isPaid);
        if (own.length === 0) return [];
        const attachments = own.map(({ file, receipt }) => ({
          name: file,
          described: { kind: 'photo', lines: linesOf(receipt) } as const,
        }));
        const note = {
          from: person,
          subject: isPaid ? 'For the last run' : 'My receipts',
          body: 'Here are the photos for my claims on the board.',
          attachments,
        };
        return {
          mail: this.office.received(isPaid ? 8 : 6, note, isPaid ? 'archive' : 'inbox'),
          files: own.map(({ file }) => file),
        };
      }),
    );
  }
}

function linesOf({ shop, city, day, number, items, card, currency, room }: Receipt): PaperLine[] {
  const figure = (cents: number): string => (cents / 100).toFixed(2);
  return [
    { left: shop.toUpperCase(), style: 'title' },
    { left: city },
    { left: formatDay(day), right: `No. ${number}` },
    {},
    ...items.map(([left, cents]) => ({ left, right: figure(cents) })),
    {},
    { left: 'TOTAL, tax included', right: `$${figure(totalOf(items))}`, style: 'bold' },
    { left: room ? `Larkfield Inn rm ${room}` : `Card ****${card}`, right: `${currency} ${figure(totalOf(items))}` },
    { left: 'Thank you' },
  ];
}
