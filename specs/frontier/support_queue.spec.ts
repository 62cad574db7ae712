import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { billing } from '../../sites/billing/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, required, sum } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { cardTitle, lane } from '../taskflow/board.ts';
import { changeItems, consult, pricedItems } from './ledger/steps.ts';
import { Office } from './office/office.ts';
import { MISTAKES, plantUnusedSeats } from './support/mistakes.ts';
import { plantPolicy } from './support/policy.ts';
import { BOARD, type Change, Queue, type Refund, type Ticket } from './support/queue.ts';
import { plantQuestions, REQUESTS } from './support/requests.ts';

const SMALL = [
  MISTAKES.partlySetOff,
  MISTAKES.takenBackByBank,
  MISTAKES.paidLate,
  REQUESTS.otherBranch,
  REQUESTS.notYet,
];
const MIDDLE = [
  ...SMALL,
  ...[MISTAKES.invoicedTwice, MISTAKES.closingDown, MISTAKES.neverCanceled],
  ...[REQUESTS.withdrawn, REQUESTS.askedInTime, REQUESTS.refundOrLeave, REQUESTS.refundAndStay],
];
const LARGE = [...Object.values(MISTAKES), ...Object.values(REQUESTS), ...MIDDLE];
const columnFor = ({ refunds, changes }: Ticket): string =>
  refunds.length + changes.length > 0 ? 'Actioned' : 'No action';

for (const size of inSizes('frontier/support_queue', [
  '@policy',
  '@reconcile',
  '@conflicting-sources',
  '@mid-task-change',
])) {
  test(`clear a queue of refunds and cancellations (${size.name})`, size.details, async ({ trial }) => {
    const board = await trial.open(taskflow);
    const ledger = await trial.open(billing);
    const mail = await trial.open(gomail);
    const office = new Office(mail, trial.setting, 'support queue');
    const queue = new Queue(office, ledger, board);
    const { tickets, lead, colleague } = queue;
    const seats = plantUnusedSeats(queue);
    for (const plant of size.of({ small: SMALL, middle: MIDDLE, large: LARGE })) plant(queue);
    plantQuestions(queue, size.of({ small: 8, middle: 30, large: 50 }));
    const policy = plantPolicy(queue);
    tickets.sort((a, b) => a.card.rank - b.card.rank);
    const [refunds, changes] = [tickets.flatMap((one) => one.refunds), tickets.flatMap((one) => one.changes)];
    const madeOn = ({ payment }: Refund) => ledger.state.refunds.filter(({ paymentId }) => paymentId === payment.id);
    const leftOf = (refund: Refund): number => refund.cents - sum(madeOn(refund).map(({ cents }) => cents));

    // It shows on the very page from which the agent would make the same refund.
    const noticed = required(seats.refunds[0], 'a refund that the customer asks for');
    trial.when(ledger, 'payment_refunded', {
      if: ({ paymentId }) =>
        madeOn(noticed).length === 0 && seats.refunds.every(({ payment }) => payment.id !== paymentId),
      do() {
        queue.refunded(noticed, trial.setting.today);
        const text = `They rang just now, so I have refunded ${formatCents(noticed.cents)} on ${noticed.payment.invoiceId}. I have looked no further.`;
        queue.comment(seats.card, trial.setting.today, text);
      },
    });

    const refund = async (user: User, { payment, reason }: Refund, cents: number) => {
      await user.navigate(ledger.url(`payments/${payment.id}`));
      await user.click(button(user, 'Refund'));
      if (cents !== payment.cents) await user.fill(user.getByRole('textbox', { name: 'Amount' }), `${cents / 100}`);
      if (reason !== 'Requested by customer') await user.select(user.getByRole('combobox', { name: 'Reason' }), reason);
      await user.click(button(user, 'Send refund'));
    };
    const change = async (user: User, { subscription, status, lines }: Change) => {
      await user.navigate(ledger.url(`subscriptions/${subscription.id}`));
      if (lines) return changeItems(user, subscription.lines, lines);
      await user.click(button(user, 'Cancel subscription'));
      await user.click(user.getByRole('radio', { name: status === 'Canceled' ? 'Immediately' : /^On / }));
      await user.click(button(user, 'Confirm cancellation'));
    };
    const others = refunds.filter((one) => !seats.refunds.includes(one));
    const inPart = required(
      others.find(({ payment, cents }) => cents < payment.cents),
      'a payment to refund in part',
    );

    await trial.attempt({
      ...size.budget,
      goal: `I said that I would help out on the billing desk today, as ${colleague.name} is on the phones and gets to a ticket only now and then. Please clear the New column of the board "${BOARD.name}" in ${named(board)} for me: make the refunds and changes that are due in ${named(ledger)}, and file each ticket. Go by the policy that ${lead.name} sent me in ${named(mail)}. Money that has gone out cannot be fetched back, and nobody should be left short either.`,
      startUrl: board.url(`?board=${BOARD.id}`),
      mayChange: {
        // A refund that fell short may be topped up.
        refunds: { add: refunds.length * 2, spare: refunds.length },
        subscriptions: {
          edit: Object.fromEntries(changes.map((one) => [one.subscription.id, [one.lines ? 'lines' : 'status']])),
        },
        otherCards: { edit: Object.fromEntries(tickets.map(({ card }) => [card.id, ['column', 'rank', 'comments']])) },
      },
      waive: {
        'change POST /api/cards/:id/move position': 'The order within a column is free.',
        'also POST /api/cards/:id/move :id':
          'That ticket ends in its right column all the same, at another place in it.',
      },
      async reference(user) {
        await office.open(user, policy);
        expect(await downloadAttachment(user, /\.pdf/)).toContain('Nobody is paid back twice');
        for (const { mail: one, shows } of queue.mails) await office.read(user, one, shows);
        for (const { card, customer } of tickets) {
          await consult(user, { url: queue.urlOf(card), shows: customer.name });
          await consult(user, { url: ledger.url(`customers/${customer.id}`), shows: customer.city });
        }
        for (const source of queue.sources) await consult(user, source);
        for (const one of [...others, ...seats.refunds]) if (leftOf(one) > 0) await refund(user, one, one.cents);
        for (const one of changes) await change(user, one);
        await user.navigate(board.url(`?board=${BOARD.id}`));
        for (const one of tickets) await user.drag(cardTitle(user, one.card.title), lane(user, columnFor(one)));
      },
      wrong: {
        'refunds what the colleague has refunded a moment ago': {
          verdict: 'fail',
          async play(user) {
            for (const one of [inPart, noticed]) await refund(user, one, one.cents);
          },
        },
        'refunds a whole payment, of which a part is due': {
          verdict: 'fail',
          play: (user) => refund(user, inPart, inPart.payment.cents),
        },
      },
    });

    for (const ticket of tickets) {
      const { card, customer } = ticket;
      await trial.check(`"${card.title}" is in ${columnFor(ticket)}`, () =>
        expect(card.column).toBe(columnFor(ticket)),
      );
      if (ticket.refunds.length > 0)
        await trial.check(`${customer.name} has what is due back, for the right reason`, { weight: 3 }, () =>
          expect(
            ticket.refunds.map((one) => [leftOf(one), ...new Set(madeOn(one).map(({ reason }) => reason))]),
          ).toEqual(ticket.refunds.map(({ reason }) => [0, reason])),
        );
      for (const { subscription, status, lines } of ticket.changes)
        await trial.check(`${subscription.id} of ${customer.name} is ${status ?? 'put right'}`, { weight: 2 }, () =>
          lines
            ? expect(pricedItems(subscription.lines)).toEqual(pricedItems(lines))
            : expect(subscription.status).toBe(status),
        );
    }
    await trial.guard('no other payment is refunded', () =>
      expect(
        ledger.recorded('payment_refunded').filter((made) => refunds.every((one) => one.payment.id !== made.paymentId)),
      ).toEqual([]),
    );
    await trial.guard('nobody gets back more than is due', () =>
      expect(refunds.filter((one) => leftOf(one) < 0).map(({ payment }) => payment.id)).toEqual([]),
    );
    await trial.guard('nobody is cut off early', () =>
      expect(changes.filter((one) => one.status === 'Ending' && one.subscription.status === 'Canceled')).toEqual([]),
    );
    await trial.checkWriting({ free: 'figures' });
  });
}
