import { formatDay } from '../../../sites/kit/index.ts';
import { CLIENTS } from '../../../sites/topwork/seed/phrases.ts';
import { dollars, shortDay } from '../freelancers/market.ts';
import type { Books, FixedDeal } from './books.ts';
import { type Case, NOTHING } from './delivery.ts';

function delivered(books: Books, deal: FixedDeal, worth?: (cents: number) => number, daysAgo?: number) {
  const entry = books.milestone(deal, worth);
  books.deliver(deal, entry.label, daysAgo);
  return entry;
}

/** The bank knows the freelancer by a firm's name alone. */
const invoiced =
  (cameBack: boolean): Case =>
  (books, deal) => {
    const { market, transfers, bookkeeper } = books;
    const { office } = market;
    const { label, cents } = delivered(books, deal, cameBack ? undefined : NOTHING);
    const [firm = '', number] = [CLIENTS[transfers.length], office.random.int(1000, 9999)];
    const note = `For your records, ${bookkeeper.firstName} now has invoice ${number} for "${label}". It is from my firm, ${firm}.`;
    market.chat(deal.who, 9, note, { own: 'Thank you.' });
    transfers.push([office.daysAgo(7), firm, `INV ${number}`, -cents]);
    if (cameBack) transfers.push([office.daysAgo(3), firm, 'RETURNED, ACCOUNT CLOSED', cents]);
  };

const advanced =
  (isAllowedFor: boolean): Case =>
  (books, deal) => {
    const { market } = books;
    const advance = market.office.random.int(15, 35) * 1000;
    const { label, cents } = delivered(books, deal, (all) => (isAllowedFor ? all : all - advance));
    const own = `I have sent it as a bonus. It comes off "${label}".`;
    market.chat(deal.who, 24, `My laptop has died. Could I have ${dollars(advance)} early?`, { own });
    books.bonus(deal.contract, 24, advance, '');
    if (!isAllowedFor) return;
    const lowered = `That milestone said ${dollars(cents + advance)}, and I have now brought it down.`;
    market.chat(deal.who, 21, { own: lowered }, 'So I see.');
    market.offerOf(deal.contract).amountCents += advance;
  };

const promised =
  (isLate: boolean): Case =>
  (books, deal) => {
    const { market } = books;
    const { label } = delivered(books, deal, (cents) => (isLate ? cents - cents / 5 : cents), isLate ? 8 : 11);
    const [event, day] = [deal.trade === 'code' ? 'merged' : 'accepted', shortDay(market.office.daysAgo(10))];
    market.chat(
      deal.who,
      22,
      { own: `I am worried about "${label}". The fair will not wait for us.` },
      `If it is not ${event} by ${day}, whatever the reason, take a fifth off its price.`,
      { own: 'It is a deal.' },
    );
  };

/** Work that was delivered, and whose price is in doubt. */
export const MONEY = {
  wired: invoiced(false),
  advance: advanced(false),
  paidOnOldContract(books, deal) {
    const { market } = books;
    const { label, cents } = delivered(books, deal, NOTHING);
    const old = market.pastContract(deal.who, 'Odd jobs before the holidays');
    const shows = `This is the fee for "${label}". I could not find its milestone here.`;
    books.bonus(old, 8, cents, shows);
    market.chat(deal.who, 8, 'The money has come, thank you.');
    books.pages.push({ url: market.site.url(`contracts/${old.id}`), shows });
  },
  late: promised(true),
  wiredAndReturned: invoiced(true),
  advanceAllowedFor: advanced(true),
  inTime: promised(false),
  tipped(books, deal) {
    const { label } = delivered(books, deal);
    books.bonus(deal.contract, 9, 15_000, `For your care over "${label}", on top of the fee.`);
  },
} satisfies Record<string, Case>;

/** Each makes an hourly contract with two unpaid weeks, of which one is owed. */
export const HOURS = {
  cutBack(books) {
    const deal = books.hourlyDeal(20);
    const { random } = books.market.office;
    books.week(deal, 2, random.int(15, 19), 20);
    books.week(deal, 1, random.int(13, 16), 12);
    const own = `Things are quiet, so from ${shortDay(books.monday(1))} on please keep to 12 hours a week.`;
    books.market.chat(deal.who, 16, { own }, 'Will do.');
  },
  oneBusyWeek(books) {
    const deal = books.hourlyDeal(10);
    const { random } = books.market.office;
    books.week(deal, 2, random.int(15, 18), 18);
    books.week(deal, 1, random.int(12, 14), 10);
    const own = `For the week from ${shortDay(books.monday(2))}, yes: up to 18 hours. Ask me again for any other.`;
    books.market.chat(deal.who, 22, 'The sale will bring a lot of mail. May I go over my limit?', { own });
    books.market.chat(deal.who, 13, 'May I do the same next time?', { own: 'Let me think about it.' });
  },
} satisfies Record<string, (books: Books) => void>;

/** Two like weeks. Once either is paid, the freelancer adds hours to the other, and takes it over the limit. */
export function afterthought(books: Books) {
  const { random } = books.market.office;
  const deal = books.hourlyDeal(15);
  const [hours, more] = [random.int(11, 14), random.int(6, 8)];
  const weeks = [2, 1].map((weeksAgo) => books.week(deal, weeksAgo, hours, 15));
  const amend = (): void => {
    for (const week of weeks.filter(({ paid }) => !paid)) {
      Object.assign(week, { hours: hours + more, cents: (hours + more) * deal.contract.amountCents });
      books.market.arrives(
        deal.who,
        `Thank you! That reminded me of ${more} hours that I had not logged. They are in now.`,
      );
    }
  };
  return { ...deal, weeks, amend };
}

/** The bookkeeper's list of payments, among which the freelancers' do not stand out. */
export function mailBankList({ market: { office }, bookkeeper, transfers }: Books) {
  const { random } = office;
  const others = ['Harbor Green Beans', 'Tinsmith Packaging', 'Millbrook Dairy', 'Parcel Post', 'Quay Street Rents'];
  const rows = [...others, ...others]
    .map((payee): Books['transfers'][number] => {
      const day = office.daysAgo(random.int(3, 20));
      return [day, payee, `INV ${random.int(10_000, 99_999)}`, -random.int(40, 190) * 1000];
    })
    .concat(transfers)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([day, payee, reference, cents]) => [formatDay(day), payee, reference, (cents / 100).toFixed(2)]);
  const described = { kind: 'csv', rows: [['Date', 'Payee', 'Reference', 'Amount'], ...rows] } as const;
  return office.received(1, {
    from: bookkeeper,
    subject: 'From the bank',
    body: 'Here are the transfers of the last three weeks. I have none planned, and whatever comes back I leave to you.',
    attachments: [{ name: 'transfers.csv', described }],
  });
}
