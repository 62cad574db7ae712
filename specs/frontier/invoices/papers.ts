import type { Mail } from '../../../sites/gomail/model.ts';
import { type DescribedFile, formatCents } from '../../../sites/kit/index.ts';
import { contactOf } from '../ledger/accounts.ts';
import { longDay } from '../office/office.ts';
import { type Client, type Month, monthName, VISITS_CALENDAR } from './month.ts';
import { INTERNAL } from './work.ts';

const GUIDE: DescribedFile = {
  kind: 'pdf',
  title: 'How we bill consulting',
  sections: [
    {
      heading: 'What we charge',
      paragraphs: [
        'A client pays once for the work that we did for them, on the terms of their agreement and of whatever we have settled with them since. There is no tax.',
        'Hours come from the timesheet. We do not charge for travel, for selling, or for putting right what was our own fault.',
        `A day on site is charged at the day rate, in place of the hours that were logged for it. The calendar "${VISITS_CALENDAR.name}" has those days, and what came of each. The day rate is also due when a client calls a visit off with less than two days' notice.`,
      ],
    },
    {
      heading: 'The invoice',
      paragraphs: [
        'Send each client one invoice for what they owe, with the items laid out as you like. It is due the agreed number of days after the day on which it is issued. Its memo gives the name of the month that it is for. Where a client has a purchase order, the memo must quote that too, or they cannot pay. Ledgerlark delivers the invoice, so write no mail.',
      ],
    },
    {
      heading: 'Mistakes',
      paragraphs: [
        'An unpaid invoice that is wrong is voided and sent anew, unless it is enough to change its due date. If one that has been paid was too low, send another for the difference. Leave a right one alone. When the month is done, no draft is left.',
      ],
    },
  ],
};

const SMALL_TALK = [
  ['Parking', 'When you next come, use the yard at the back.', 'Thank you, I will pass that on.'],
  ['Your rates', 'Any chance of a lower rate this year?', 'I am afraid not, but we will keep the hours down.'],
  ['The guide', 'Our shift leads like the guide. Could we have it as a PDF?', 'It is in your shared folder now.'],
  ['Our year', 'Head office may give us new order numbers next year. Nothing changes yet.', 'Noted, thank you.'],
] as const;

export const fileOf = ({ customer }: Client): string => `${customer.name.replace(' ', '-').toLowerCase()}.pdf`;

function agreement({ customer, signed, rate, dayRate, daysToPay, order, clause }: Client): DescribedFile {
  const work = `We set up and tune the client's rotas, at our desks or on site, as ${customer.contact} asks. What we build for the client is theirs to keep.`;
  const fees = `An hour costs ${formatCents(rate)}, and a day on site ${formatCents(dayRate)}. We bill after each month, and the client pays within ${daysToPay} days.`;
  const privacy = 'We use the details of the client’s staff for this work alone.';
  return {
    kind: 'pdf',
    title: `Agreement with ${customer.name}`,
    sections: [
      {
        paragraphs: [
          `Made on ${longDay(signed)}, between Shiftmallow Software and ${customer.name}, ${customer.city}.`,
        ],
      },
      { heading: 'The work', paragraphs: [work] },
      { heading: 'Fees', paragraphs: [fees, ...(order ? [`The client’s purchase order is ${order}.`] : [])] },
      { heading: 'Other terms', paragraphs: [clause ? `${clause} ${privacy}` : privacy] },
    ],
  };
}

/** The agreements, the handover with the guide and the timesheet, and mail from clients that changes nothing. */
export function plantPapers(month: Month): Record<'agreements' | 'handover', Mail> {
  const { office, clerk, clients, timesheet } = month;
  const { random } = office;
  for (const { customer, entries } of clients) {
    month.log('Internal', random.pick(INTERNAL));
    if (entries.length === 0) continue;
    const [subject, question, own] = random.pick(SMALL_TALK);
    office.conversation(random.int(11, 40), contactOf(customer), subject, [question, { own }]);
  }
  const rows = random
    .shuffle(timesheet)
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(({ day, person, client, hours, note }) => [day, person.name, client, hours, note]);
  const sheets = { [monthName(month.first)]: [['Date', 'Consultant', 'Client', 'Hours', 'What was done'], ...rows] };
  return {
    agreements: office.received(2, {
      from: clerk,
      subject: 'The agreements',
      body: 'Here are the agreements with our consulting clients, as they were signed.',
      attachments: clients
        .map((client) => ({ name: fileOf(client), described: agreement(client) }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    }),
    handover: office.received(1, {
      from: clerk,
      subject: `The invoices for ${monthName(month.first)}`,
      body: 'Today was my last day, and I did not get through them all. Some have gone out, some are drafts, and the rest I have not begun. The earlier months are closed.\n\nThe timesheet is attached, with our notes on billing. I sent you the agreements yesterday.',
      attachments: [
        { name: 'how-we-bill.pdf', described: GUIDE },
        { name: 'timesheet.xlsx', described: { kind: 'xlsx', sheets } },
      ],
    }),
  };
}
