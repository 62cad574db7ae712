import type { Customer, Invoice, Item, Payment } from '../../../sites/billing/model.ts';
import { CITIES } from '../../../sites/billing/particulars.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import { addDays, daysBetween } from '../../../sites/kit/index.ts';
import { itemOf, shortDay } from '../ledger/accounts.ts';
import type { Account, Outcome, Queue } from './queue.ts';

const ending = ({ subscription }: Account): Outcome => ({ changes: [{ subscription, status: 'Ending' }] });
const bundles = ({ accounts, office }: Queue): Item =>
  itemOf(accounts.product('Text message bundle'), office.random.int(2, 5));
const workshop = ({ accounts }: Queue): Item => itemOf(accounts.product('Onboarding workshop'));

function bought(queue: Queue, customer: Customer, daysAgo: number, lines: Item[], terms?: Partial<Invoice>): Payment {
  return queue.accounts.pay(queue.accounts.invoice(customer, queue.office.daysAgo(daysAgo), lines, terms));
}

/** Someone at the firm who is not its contact. */
function employee({ accounts }: Queue, { email }: Customer) {
  const { name, firstName } = accounts.person();
  return { name, email: email.replace(/^[^@]+/, firstName.toLowerCase()) };
}

/** Tickets that ask to leave, or for money back, where we billed what was agreed. */
export const REQUESTS = {
  otherBranch(queue) {
    const { customer } = queue.account();
    const { name, contact, email } = customer;
    const city = queue.office.random.pick(CITIES.filter((one) => one !== customer.city));
    const twin = queue.accounts.customer({ name, contact, city, email: email.replace(/^[^@]+/, 'accounts') });
    const branch = queue.account({ customer: twin });
    const text = `Please cancel the rota for ${city}. Its last day is ${shortDay(addDays(branch.subscription.renews, -3))}, and the staff have all been told.`;
    queue.ticket(twin, { subject: 'Cancellation', text, from: { name: contact, email } }, ending(branch));
  },
  withdrawn(queue) {
    const { customer } = queue.account();
    const text = 'The owner wants to cut costs, and the rota is on the list. Please cancel it when the month is up.';
    queue.ticket(customer, { subject: 'Please cancel', text });
    const later = {
      subject: 'Printing a week',
      text: 'How do I get a whole week on one sheet? I showed the owner what it saves us in overtime, so we are staying after all, and now one is wanted for the staff room wall.',
    };
    const answer = 'Choose Week, then Print, and turn the page sideways.';
    queue.seeCard(queue.answered(customer, queue.office.daysAgo(1), later, answer), 'staying after all');
  },
  askedInTime(queue) {
    const { customer, subscription, invoice } = queue.account({ billedAgo: 24 });
    const payment = queue.accounts.paymentOf(invoice(0));
    const first = {
      subject: 'Getting our shifts out',
      text: 'Can we export our old shifts? We have moved to another system, so I would also like to cancel and have this month’s payment back.',
    };
    const answer = 'Yes, under Settings, then Export.';
    queue.seeCard(queue.answered(customer, addDays(payment.day, 9), first, answer), 'this month’s payment back');
    const text = `We no longer use the rota. Please cancel it, and refund what we paid on ${shortDay(payment.day)}.`;
    queue.ticket(
      customer,
      { subject: 'Cancel and refund', text },
      {
        refunds: [{ payment, cents: payment.cents, reason: 'Requested by customer' }],
        changes: [{ subscription, status: 'Canceled' }],
      },
    );
  },
  notYet(queue) {
    const { customer, subscription } = queue.account();
    const last = addDays(subscription.renews, queue.office.random.int(4, 9));
    const text = `We are selling up. The new people bring their own system, and take over from us on ${shortDay(last)}; we need the rota right up to then. Please cancel accordingly.`;
    queue.ticket(customer, { subject: 'Notice', text });
  },
  refundOrLeave(queue) {
    const account = queue.account();
    bought(queue, account.customer, queue.office.random.int(24, 34), [bundles(queue)]);
    const text =
      'We bought text messages, and it turns out that our staff never read them. I would like that money back. If you will not do that, then cancel our subscription.';
    queue.ticket(account.customer, { subject: 'Text messages', text }, ending(account));
  },
  refundAndStay(queue) {
    const { customer } = queue.account();
    const { random } = queue.office;
    const terms = { discountPercent: random.pick([10, 20]), taxPercent: random.pick([6, 8]) };
    const payment = bought(queue, customer, random.int(8, 12), [workshop(queue), bundles(queue)], terms);
    const cents = totalOf({ lines: [workshop(queue)], ...terms }, 'USD');
    const text =
      'Our managers have found their own way round, so we will not hold the workshop that we paid for. Either refund it or close our account.';
    const refunds = [{ payment, cents, reason: 'Requested by customer' as const }];
    queue.ticket(customer, { subject: 'The workshop', text }, { refunds });
    queue.seeRecord(`invoices/${payment.invoiceId}`, `Tax (${terms.taxPercent}%)`);
  },
  secondTime(queue) {
    const { customer } = queue.account();
    const payment = bought(queue, customer, 96, [bundles(queue)]);
    queue.refunded({ payment, cents: payment.cents, reason: 'Requested by customer' }, addDays(payment.day, 3));
    bought(queue, customer, queue.office.random.int(8, 12), [workshop(queue)]);
    const text = 'We cannot find a day for the workshop that suits everyone. Please refund it.';
    queue.ticket(customer, { subject: 'Refund, please', text });
    queue.seeRecord(`payments/${payment.id}`, 'Requested by customer');
  },
  fromEmployee(queue) {
    const { customer } = queue.account();
    const text = 'I run the evening shift, and none of us likes the rota. Please cancel the subscription.';
    queue.ticket(customer, { subject: 'Cancel our plan', text, from: employee(queue, customer) });
  },
  fromDeputy(queue) {
    const account = queue.account();
    const { customer } = account;
    const from = employee(queue, customer);
    const shows = `${from.name} has my say on everything`;
    const earlier = { subject: 'While I am away', text: `I am on leave until the winter. Meanwhile ${shows}.` };
    queue.seeCard(queue.answered(customer, queue.office.daysAgo(33), earlier, 'Thank you for telling us.'), shows);
    const text = 'We have decided to do without the rota. Please cancel the subscription.';
    queue.ticket(customer, { subject: 'End of our plan', text, from }, ending(account));
  },
} satisfies Record<string, (queue: Queue) => void>;

const QUESTIONS = [
  ['Forgotten password', 'The link to reset my password has expired.', 'A new one is on its way.'],
  ['Public holidays', 'Can the rota mark public holidays by itself?', 'Yes, once the site has a state.'],
  ['Price of a seat', 'What would we save with one seat fewer? Do not change anything yet.', '$12.00 a month.'],
  ['Cancel a shift', 'How do I cancel a shift that has been published?', 'Open it, and choose Withdraw.'],
  ['Night shifts', 'A shift that runs past midnight shows on the wrong day.', 'It shows on the day that it begins.'],
  ['Our new card', 'Our card runs out soon. Where do we enter the new one?', 'On the page where you pay an invoice.'],
  ['Notice period', 'If we ever wanted to leave, how much notice would you need?', 'None. It ends with the month.'],
  ['Swaps', 'Can staff swap shifts without a manager agreeing?', 'Only if you allow it under Rules.'],
] as const;

/** Answered tickets that change nothing, from customers in the queue and from others. */
export function plantQuestions(queue: Queue, others: number): void {
  const { office, accounts } = queue;
  for (let count = 0; count < others; count++) queue.account();
  for (const customer of accounts.state.customers) {
    // One who has asked to leave does not go on to ask how things work.
    const isInQueue = queue.tickets.some((one) => one.customer === customer);
    const [subject, text, answer] = office.random.pick(QUESTIONS);
    const daysAgo = office.random.int(isInQueue ? 70 : 1, daysBetween(customer.since, office.setting.today));
    queue.answered(customer, office.daysAgo(daysAgo), { subject, text }, answer);
  }
}
