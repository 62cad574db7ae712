import { formatCents, formatDay } from '../kit/index.ts';
import { CONTRACTS, EXPENSES, PRESENTATIONS, ROOMS, SUPPLIERS, TRIPS, WORKSHOPS } from './data/work.ts';
import type { Mailbag } from './mailbag.ts';

const work = () => ({ labelIds: ['label-work'] });
const finance = () => ({ labelIds: ['label-finance'] });

export function seedWork(bag: Mailbag): void {
  seedWorkshops(bag);
  seedSuppliers(bag);
  seedExpenses(bag);
  seedContracts(bag);
  seedPresentations(bag);
}

/** The room changes in the middle of the conversation, and the last mail names another. */
function seedWorkshops(bag: Mailbag): void {
  const rooms = bag.random.shuffle(ROOMS);
  for (const [index, topic] of WORKSHOPS.entries()) {
    const [host, guest] = [bag.contact(3 + index), bag.contact(9 + index)];
    const [booked, moved, lunch] = rooms.slice(index, index + 3);
    const daysAgo = bag.random.int(12, 22);
    const date = formatDay(bag.day(-7 * (index + 1)), { month: 'long', day: 'numeric' });
    const invitation = `The ${topic.toLowerCase()} workshop is on ${date}, from ten until three. I have booked the ${booked} room. Bring one example of something that went well, and one that did not.`;
    const thread = bag.start(
      daysAgo,
      { from: host, cc: [guest], subject: `${topic} workshop`, body: bag.signed(host, invitation) },
      work(),
    );
    bag.answer(thread, daysAgo - 2, {
      from: host,
      cc: [guest],
      body: `A small change, because fourteen people have now said yes and we would not all fit. The day and the hours stay as they were, but we are moving to the ${moved} room.`,
    });
    bag.answer(thread, daysAgo - 3, {
      from: guest,
      cc: [host],
      body: `Noted, thanks. Lunch will be laid out in the ${lunch} room, so that nobody has to clear the tables.`,
    });
  }
}

/** After the newest invoice come a copy of an old one, a quote and a forgery. */
function seedSuppliers(bag: Mailbag): void {
  for (const { name, domain, code, service } of SUPPLIERS) {
    const billing = { name, email: `billing@${domain}` };
    const sales = { name: `${name} Sales`, email: `sales@${domain}` };
    const [newest, firstNumber] = [bag.random.int(14, 20), bag.random.int(2100, 4800)];
    const invoices = [0, 1, 2].map((month) => {
      const daysAgo = newest + (2 - month) * 30;
      const number = `${code}-${firstNumber + month * 37}`;
      const amount = formatCents(bag.random.int(180, 390) * 100 + month * 22_000 + bag.random.int(1, 99));
      const text = `${name}\nInvoice ${number}\nIssued ${bag.day(daysAgo)}\n\n${service}\nAmount due: ${amount}\nTerms: 30 days\n`;
      const attachments = [{ name: `invoice-${number}.txt`, text }];
      const body = `Thank you for your business. Your invoice for the past month is attached.\n\n${service}\nAmount due: ${amount}\n\nPlease quote ${number} when you pay.`;
      bag.start(daysAgo, { from: billing, subject: `Invoice ${number}`, body, attachments }, finance());
      return { number, amount, attachments };
    });
    for (const { number, amount, attachments } of invoices.slice(0, 1)) {
      const body = `We have received your payment of ${amount}, with thanks. A copy of the original is attached for your records.`;
      bag.start(newest - 4, { from: billing, subject: `Payment received for ${number}`, body, attachments }, finance());
    }
    const estimate = formatCents(bag.random.int(1200, 2400) * 100);
    bag.start(newest - 6, {
      from: sales,
      subject: 'Your quote for next quarter',
      body: `As promised, here is our quote for next quarter. It comes to ${estimate}. This is not an invoice, and nothing is due.`,
      attachments: [
        { name: `quote-${code}.txt`, text: `${name}\nQuote\n\n${service}: ${estimate}\nValid for 60 days\n` },
      ],
    });
    bag.start(newest + 12, {
      from: sales,
      subject: 'Our opening hours are changing',
      body: 'From next month we open at eight and close at five. Orders placed after four go out on the next working day.',
    });
    bag.start(
      bag.random.int(2, 9),
      {
        from: { name: 'Accounts Dept', email: `${code.toLowerCase()}@pay-portal.example` },
        subject: `URGENT: ${name} bank details changed`,
        body: 'Kindly send all outstanding sums to our new account today, to avoid penalty.',
      },
      { place: 'spam', unread: true },
    );
  }
}

/** Each sheet is followed by a corrected one, in a conversation of its own. */
function seedExpenses(bag: Mailbag): void {
  for (const [index, city] of TRIPS.entries()) {
    const from = bag.contact(6 + index);
    const daysAgo = bag.random.int(20, 34);
    const cents = EXPENSES.map(([, , least, most]) => bag.random.int(least * 100, most * 100));
    const sheet = (suffix: string, amounts: number[]) => {
      const lines = EXPENSES.map(
        ([category, item], row) =>
          `${bag.day(daysAgo + 6 - Math.floor(row / 3))},${category},${item},${((amounts[row] ?? 0) / 100).toFixed(2)}`,
      );
      const text = ['date,category,item,amount_usd', ...lines, ''].join('\n');
      return [{ name: `${city.toLowerCase()}-expenses${suffix}.csv`, text }];
    };
    const corrected = cents.map((amount, row) =>
      row === 2 || row === 4 ? amount + bag.random.int(400, 1900) : amount,
    );
    const first = bag.signed(from, `Here is what I spent in ${city}. The paper receipts are in your tray.`);
    const second = bag.signed(from, `I left two tips off my ${city} expenses. Please use this sheet, not the first.`);
    bag.start(
      daysAgo,
      { from, subject: `${city} trip expenses`, body: first, attachments: sheet('', cents) },
      finance(),
    );
    bag.start(daysAgo - 3, {
      from,
      subject: 'Sorry, one more time',
      body: second,
      attachments: sheet('-2', corrected),
    });
  }
}

/** The signed copy has not come. A namesake of the sender has sent another signed paper. */
function seedContracts(bag: Mailbag): void {
  for (const [index, paper] of CONTRACTS.entries()) {
    const [from, namesake] = [bag.contact(index), bag.contact(20 + index)];
    const delay = `Nobody has signed the ${paper} yet: the other side’s director is away until next month. I will email you the signed copy when there is one.`;
    bag.start(
      bag.random.int(24, 30),
      { from, subject: `Where we are with the ${paper}`, body: bag.signed(from, delay) },
      work(),
    );
    const form = ['parking form', 'key receipt', 'volunteer form'][index];
    bag.start(bag.random.int(32, 44), {
      from: namesake,
      subject: 'Signed copy',
      body: bag.signed(namesake, `Here is my ${form}, signed and dated. Sorry that it took so long.`),
      attachments: [{ name: 'signed-copy.txt', text: `${form?.toUpperCase()}\n\nSigned: ${namesake.name}\n` }],
    });
  }
}

/** A request with people in copy, beside an older one on the same matter with others. */
function seedPresentations(bag: Mailbag): void {
  for (const [index, event] of PRESENTATIONS.entries()) {
    const from = bag.contact(17 + index);
    const [first, second, third] = [bag.contact(3 + index), bag.contact(8 + index), bag.contact(13 + index)];
    const request =
      'Could you send round your figures when they are final? Everyone on this mail is writing a section, and needs the same numbers.';
    bag.start(
      bag.random.int(7, 11),
      {
        from,
        to: [bag.state.owner, first],
        cc: [second],
        subject: `${event}: figures needed`,
        body: bag.signed(from, request),
      },
      work(),
    );
    const plan =
      'I suggest that we open with the customer story and keep the figures for the second half. Twenty minutes in all.';
    bag.start(
      bag.random.int(13, 18),
      { from, cc: [third], subject: `${event}: running order`, body: bag.signed(from, plan) },
      work(),
    );
  }
}
