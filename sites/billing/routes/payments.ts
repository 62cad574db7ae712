import type { Hono } from 'hono';
import { formatCents, refuse, validate, type World, wallClockAt } from '../../kit/index.ts';
import { invoiceWith, paymentWith } from '../ledger.ts';
import type { Events, State } from '../model.ts';
import { PaymentForm, RefundForm } from '../requests.ts';
import { stepOf } from '../ui/money.ts';
import { customerOf, paymentRow } from '../views.ts';

export function paymentRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;

  app.post('/api/invoices/:id/payments', validate('json', PaymentForm), (c) => {
    const invoice = invoiceWith(state, c.req.param('id'));
    const { id: invoiceId, customerId, cents, status } = invoice;
    const { method } = c.req.valid('json');
    const byCard = method === 'Card on file';
    if (status !== 'Open') refuse(`This invoice is ${status.toLowerCase()}.`, 409);
    if (byCard && !customerOf(state, invoice).card) refuse('This customer has no card on file.', 409);
    const id = newId('pay');
    const { time } = wallClockAt(world.now(), world.timeZone);
    state.payments.push({
      id,
      customerId,
      invoiceId,
      cents,
      day: today,
      time,
      decline: null,
      ...(!byCard && { method }),
    });
    invoice.status = 'Paid';
    record('payment_taken', { id, invoiceId });
    return c.json({ id });
  });

  app.post('/api/payments/:id/refunds', validate('json', RefundForm), (c) => {
    const payment = paymentRow(state, paymentWith(state, c.req.param('id')));
    const { cents, reason } = c.req.valid('json');
    const left = payment.cents - payment.refundedCents;
    if (payment.decline) refuse('A failed payment cannot be refunded.', 409);
    if (cents % stepOf(payment.currency) !== 0) refuse('This currency has no decimals.');
    if (cents > left) refuse(`Only ${formatCents(left, payment)} of this payment is left to refund.`, 409);
    const id = newId('ref');
    state.refunds.push({ id, paymentId: payment.id, day: today, cents, reason });
    record('payment_refunded', { paymentId: payment.id, cents, reason });
    const amount = formatCents(cents, payment);
    world.sendLetter({
      from: { name: 'Ledgerlark', email: 'receipts@ledgerlark.example' },
      subject: `You refunded ${amount} to ${payment.customer}`,
      body: `${amount} of payment ${payment.id}, for invoice ${payment.invoiceId}, is on its way back.\n\nReason: ${reason}`,
    });
    return c.json({ id });
  });
}
