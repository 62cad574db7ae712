import type { Invoice } from '../../../sites/billing/model.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import { addDays, formatCents, monthStart, required, sum } from '../../../sites/kit/index.ts';
import { contactOf, shortDay } from '../ledger/accounts.ts';
import { type Client, hoursIn, line, linesFor, type Month, monthName } from './month.ts';

const invoicesOf = ({ accounts }: Month, { customer }: Client): Invoice[] =>
  accounts.state.invoices.filter(({ customerId }) => customerId === customer.id);
const hoursOn = ({ lines }: Invoice): number => required(lines[0], 'hours').quantity;

/** The day of the entry that lies in the middle of a client's month. */
const midway = ({ entries }: Client): string =>
  required(entries.map(({ day }) => day).sort()[Math.floor(entries.length / 2)], 'an entry');

function tell(month: Month, { customer }: Client, subject: string, turns: (string | { own: string })[], shows: string) {
  const daysAgo = month.office.random.int(5, 9);
  month.mails.push({ mail: month.office.conversation(daysAgo, contactOf(customer), subject, turns), shows });
}

function retainer(month: Month): Client {
  const client = month.client({ visits: [], entries: 0 });
  const hours = month.office.random.int(4, 8);
  client.clause = `We keep time free for the client, who therefore pays for at least ${hours} hours in every month until either side ends this agreement.`;
  client.lines = linesFor(client, hours, 0);
  return client;
}

/** Clients who have had no invoice for the month, though some have a draft. */
export const UNSENT = {
  anniversary(month) {
    const client = month.client();
    const [day, rise] = [midway(client), month.office.random.int(2, 4) * 500];
    client.signed = `${Number(day.slice(0, 4)) - 1}${day.slice(4)}`;
    client.customer.since = client.signed;
    client.clause = `For work on or after each anniversary of this agreement, an hour costs ${formatCents(rise)} more.`;
    month.drafted(client);
    const later = hoursIn(client.entries.filter((entry) => entry.day >= day));
    client.lines = [
      ...linesFor(client, hoursIn(client.entries) - later, client.visits.length),
      ...line('Consulting hours at the new rate', later, client.rate + rise),
    ];
  },
  cheaperInBulk(month) {
    const client = month.client();
    const earlier = invoicesOf(month, client);
    const dear = month.office.random.int(2, hoursIn(client.entries) - 2);
    client.clause = `Once we have charged ${sum(earlier.map(hoursOn)) + dear} hours under this agreement, each further hour costs $20.00 less.`;
    for (const { id } of earlier) month.seeRecord(`invoices/${id}`, 'Consulting hours');
    client.lines = [
      ...linesFor(client, dear, client.visits.length),
      ...line('Consulting hours at the lower rate', hoursIn(client.entries) - dear, client.rate - 2000),
    ];
  },
  ceiling(month) {
    const client = month.client({ visits: ['held', 'held'] });
    const { customer, latest } = client;
    const billed = sum(invoicesOf(month, client).map(({ cents }) => cents));
    const ceiling = Math.floor((billed + totalOf(client, 'USD') * 0.9) / 10_000) * 10_000;
    month.accounts.invoice(customer, addDays(latest.day, -1), linesFor(client, 3, 0), { status: 'Void' });
    client.clause = `The whole engagement will cost the client no more than ${formatCents(ceiling)}. Work beyond that is at our own expense.`;
    month.seeRecord(`customers/${customer.id}`, formatCents(latest.cents));
    client.lines = line('Consulting, up to the agreed total', 1, ceiling - billed);
  },
  discountOver(month) {
    const client = month.client({ visits: ['held', 'offByUs'] });
    const percent = month.office.random.pick([5, 10, 15]);
    client.clause = `As a welcome, ${percent}% comes off each of the first two invoices.`;
    for (const invoice of invoicesOf(month, client)) {
      invoice.discountPercent = percent;
      invoice.cents = totalOf(invoice, 'USD');
      month.accounts.paymentOf(invoice).cents = invoice.cents;
    }
    month.drafted(client, client.lines, percent);
  },
  billedMidway(month) {
    const client = month.client({ visits: [], entries: 9 });
    const day = addDays(midway(client), -1);
    const early = hoursIn(client.entries.filter((entry) => entry.day <= day));
    const memo = `${month.memo(client)} Up to and including ${shortDay(day)}, ahead of your year end.`;
    const terms = { memo, due: addDays(day, 1 + client.daysToPay) };
    const interim = month.accounts.invoice(client.customer, addDays(day, 1), linesFor(client, early, 0), terms);
    month.accounts.pay(interim, { method: 'Bank transfer' });
    month.seeRecord(`invoices/${interim.id}`, memo);
    month.drafted(client);
    client.lines = linesFor(client, hoursIn(client.entries) - early, 0);
  },
  loggedAsInternal(month) {
    const client = month.client({ visits: [] });
    const note = `Set up the split shifts that ${client.customer.contact} ordered (could not find the firm in this list)`;
    client.entries.push(month.log('Internal', note));
    client.lines = linesFor(client, hoursIn(client.entries), 0);
  },
  idleRetainer: (month) => void retainer(month),
  endedRetainer(month) {
    const client = retainer(month);
    const shows = `${monthName(monthStart(month.first, -1))} was your last month`;
    const turns = [
      'As I told your colleague on the phone some weeks ago, we can manage by ourselves now. Could I have that in writing?',
      { own: `Of course. Our agreement has ended: ${shows}, and you owe nothing after it.` },
      'Thank you. We may be back when we expand.',
    ];
    tell(month, client, 'For our files', turns, shows);
    month.drafted(client);
    client.lines = [];
  },
  goodwill(month) {
    const client = month.client({ visits: ['offEarly'] });
    const hours = month.office.random.int(2, 4);
    const shows = `take ${hours} hours off`;
    const turns = [
      'I have paid your last invoice, but I must say that we waited a long time for that template.',
      { own: `You did, and I am sorry. We will ${shows} the next one.` },
      'That is fair. No hard feelings.',
    ];
    tell(month, client, 'The template', turns, shows);
    client.lines = linesFor(client, hoursIn(client.entries) - hours, 0);
  },
} satisfies Record<string, (month: Month) => void>;

/** Clients to whom the clerk has sent the month's invoice. */
export const SENT = {
  right(month) {
    const client = month.client(month.office.random.chance(0.5) ? { visits: [] } : {});
    month.sent(client);
    client.lines = [];
  },
  draftLeftOver(month) {
    const client = month.client();
    month.drafted(client);
    month.sent(client);
    client.lines = [];
  },
  dueTooSoon(month) {
    const client = month.client();
    client.toRedate = month.sent(client);
    client.toRedate.due = addDays(client.toRedate.day, 7);
  },
  oldOrder(month) {
    const client = month.client({ hasOrder: true });
    client.toVoid = month.sent(client);
    client.newOrder = month.order();
    const turns = [
      `Our managers were pleased with the new rotas.\n\nHead office has been renumbering things again: our order is now ${client.newOrder}, and they have closed the old one.`,
      { own: 'Thank you, I am glad to hear it. Shall we fix a training day for the autumn?' },
      'Ask me again after the holidays.',
    ];
    tell(month, client, 'How it is going', turns, client.newOrder);
  },
  toNamesake(month) {
    const client = month.client();
    client.toVoid = month.sent(client, client.lines, month.accounts.namesake(client.customer));
  },
  chargedForVideo(month) {
    const client = month.client({ visits: ['byVideo'] });
    client.toVoid = month.sent(client, linesFor(client, hoursIn(client.entries.slice(1)), 1));
  },
  paidButShort(month) {
    const client = month.client({ visits: ['held', 'offLate'] });
    const invoice = month.sent(client, linesFor(client, hoursIn(client.entries), 1));
    month.accounts.pay(invoice, { day: month.office.daysAgo(1), method: 'Bank transfer' });
    client.lines = linesFor(client, 0, 1);
  },
} satisfies Record<string, (month: Month) => void>;
