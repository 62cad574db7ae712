import type { Payment } from '../../../sites/billing/model.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import { addDays, formatCents, required } from '../../../sites/kit/index.ts';
import { itemOf, shortDay } from '../ledger/accounts.ts';
import type { Queue, Refund, Ticket } from './queue.ts';

const DISPUTES = { name: 'Ledgerlark', email: 'disputes@ledgerlark.example' };

const duplicate = (payment: Payment, cents = payment.cents): Refund => ({ payment, cents, reason: 'Duplicate' });

/** An account on which the invoice of so many months ago was paid a second time. */
function paidTwice(queue: Queue, back: number, given: Partial<Payment> = {}) {
  const account = queue.account();
  const invoice = account.invoice(back);
  const second = queue.accounts.pay(invoice, { day: addDays(invoice.day, 2), ...given });
  return { account, customer: account.customer, invoice, second };
}

/** Tickets behind which we took too much, or seem to have. */
export const MISTAKES = {
  invoicedTwice(queue) {
    const { customer, invoice } = queue.account();
    const { day, lines, memo = '' } = invoice(1);
    const twin = queue.accounts.invoice(customer, addDays(day, 4), lines, { memo });
    const text = 'Our accountant wants copies of this year’s invoices. Is there somewhere that I can download them?';
    queue.ticket(customer, { subject: 'Copies of invoices', text }, { refunds: [duplicate(queue.accounts.pay(twin))] });
    queue.seeRecord(`invoices/${twin.id}`, memo);
  },
  paidLate(queue) {
    const { customer, invoice } = queue.account();
    const { day, cents } = invoice(0);
    queue.accounts.paymentOf(invoice(1)).decline = 'Insufficient funds';
    queue.accounts.pay(invoice(1), { day });
    const text = `You took ${formatCents(cents)} from our card twice on ${shortDay(day)}. Please put one of them back.`;
    queue.ticket(customer, { subject: 'Charged twice', text });
  },
  partlySetOff(queue) {
    const { account, customer, invoice, second } = paidTwice(queue, 3);
    const next = account.invoice(2);
    next.discountPercent = queue.office.random.pick([10, 15, 20, 25]);
    next.memo = `${next.memo} The discount is towards what you overpaid on ${invoice.id}.`;
    next.cents = totalOf(next, 'USD');
    queue.accounts.paymentOf(next).cents = next.cents;
    const text = `I have taken over the books here, and find two payments for ${invoice.id}. May we have our money back?`;
    queue.ticket(customer, { subject: 'Overpayment', text }, { refunds: [duplicate(second, next.cents)] });
    queue.seeRecord(`invoices/${next.id}`, 'towards what you overpaid');
  },
  partlyRefunded(queue) {
    const { customer, invoice, second } = paidTwice(queue, 0);
    const [first, part] = [queue.accounts.paymentOf(invoice), required(invoice.lines[0], 'a plan').unitCents];
    const message = { subject: 'Two receipts', text: 'We have had two receipts from you for this month. Why is that?' };
    const { card } = queue.ticket(customer, message, { refunds: [duplicate(second, second.cents - part)] });
    queue.refunded(duplicate(first, part), queue.office.daysAgo(2));
    queue.comment(card, queue.office.daysAgo(2), 'They are right, the card was run twice. I have sent a refund.');
    queue.seeRecord(`payments/${first.id}`, formatCents(part));
  },
  takenBackByBank(queue) {
    const { customer, invoice, second } = paidTwice(queue, 1);
    const text = `${invoice.id} went through twice, and nobody picks up your phone. I expect ${formatCents(second.cents)} back.`;
    queue.ticket(customer, { subject: 'Still waiting', text });
    const shows = 'has gone back to the cardholder';
    const body = `${customer.name} questioned payment ${second.id} with their bank, which has found for them. The whole amount ${shows}, and comes off your next payout.\n\nDisputes are settled between the banks, and do not show on the payment's page.`;
    const mail = queue.office.received(2, { from: DISPUTES, subject: `Notice about ${second.id}`, body });
    queue.mails.push({ mail, shows });
  },
  closingDown(queue) {
    const { accounts, office } = queue;
    const { account, customer, second } = paidTwice(queue, 4, { method: 'Bank transfer' });
    const extra = accounts.subscribe(
      customer,
      [itemOf(accounts.product('Priority support'))],
      office.daysAgo(40),
      2,
      3,
    );
    const text = 'The lease was not renewed, and we have shut for good. Please see that we get no more bills from you.';
    const changes = [account, extra].map(({ subscription }) => ({ subscription, status: 'Ending' as const }));
    queue.ticket(customer, { subject: 'We have closed', text }, { refunds: [duplicate(second)], changes });
  },
  neverCanceled(queue) {
    const { customer, subscription, invoice } = queue.account();
    const request = { subject: 'Leaving', text: 'We are going back to paper. Please end our subscription.' };
    const earlier = queue.answered(
      customer,
      addDays(invoice(1).day, -6),
      request,
      'Sorry to see you go. That is done.',
    );
    queue.seeCard(earlier, request.text);
    const refunds = [1, 0].map((back): Refund => {
      const payment = queue.accounts.paymentOf(invoice(back));
      return { payment, cents: payment.cents, reason: 'Other' };
    });
    const message = { subject: 'Too much mail', text: 'I keep getting mail from you. Can you take me off the list?' };
    queue.ticket(customer, message, { refunds, changes: [{ subscription, status: 'Canceled' }] });
  },
} satisfies Record<string, (queue: Queue) => void>;

/** Seats that were given up three invoices ago. The customer has noticed only the last, whose refund comes first. */
export function plantUnusedSeats(queue: Queue): Ticket {
  const { customer, subscription, invoice } = queue.account();
  const seats = required(subscription.lines[1], 'seats');
  // Under half of any payment, so that the site would let it be refunded twice.
  const fewer = queue.office.random.int(2, 3);
  const text = `Can a manager see two sites at once? We are doubling up, so please take ${fewer} of our extra seats off from the next invoice.`;
  const answer = 'Yes, under Sites in the manager’s profile. The rest is noted.';
  queue.seeCard(queue.answered(customer, addDays(invoice(2).day, -5), { subject: 'Two sites', text }, answer), text);
  const refunds = [0, 1, 2].map(
    (back): Refund => ({
      payment: queue.accounts.paymentOf(invoice(back)),
      cents: fewer * seats.unitCents,
      reason: 'Other',
    }),
  );
  const lines = subscription.lines.map((line) =>
    line === seats ? { ...line, quantity: line.quantity - fewer } : line,
  );
  const message = {
    subject: 'Is this right?',
    text: `${invoice(0).id} has ${seats.quantity} extra seats on it, and I count only ${seats.quantity - fewer} in use. Do we get the difference back?`,
  };
  return queue.ticket(customer, message, { refunds, changes: [{ subscription, lines }] });
}
