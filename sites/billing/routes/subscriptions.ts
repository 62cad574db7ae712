import type { Hono } from 'hono';
import type { z } from 'zod';
import { addDays, refuse, validate, type World } from '../../kit/index.ts';
import { customerWith, nextInvoiceNumber, productFor, subscriptionWith } from '../ledger.ts';
import type { Customer, Events, Interval, Item, State, Subscription } from '../model.ts';
import { periodEnd } from '../periods.ts';
import { Canceling, Pausing, PlanForm, SubscriptionForm } from '../requests.ts';
import { formatInterval } from '../ui/format.ts';
import { totalOf } from '../ui/money.ts';
import { currencyOf, customerOf } from '../views.ts';

type Wanted = z.infer<typeof PlanForm>['lines'];

export function subscriptionRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const running = (id: string): Subscription => {
    const subscription = subscriptionWith(state, id);
    return subscription.status === 'Canceled' ? refuse('This subscription has been canceled.', 409) : subscription;
  };
  const setStatus = (subscription: Subscription, status: Subscription['status']): { id: string } => {
    subscription.status = status;
    record('subscription_status_set', { id: subscription.id, status });
    return { id: subscription.id };
  };

  /** An item that the customer already has keeps its price, even if the product has since been archived. */
  function itemsFor(customer: Customer, wanted: Wanted, period: Interval, kept: Item[] = []): Item[] {
    if (new Set(wanted.map(({ productId }) => productId)).size < wanted.length) refuse('List each product once.');
    return wanted.map(({ productId, quantity }) => {
      const had = kept.find((line) => line.productId === productId);
      if (had) return { ...had, quantity };
      const { name, cents, interval } = productFor(state, customer, productId);
      const [own, others] = [formatInterval(interval), formatInterval(period)].map((words) => words.toLowerCase());
      if (own !== others) refuse(`${name} is billed ${own}, and this subscription ${others}.`);
      return { productId, name, quantity, unitCents: cents };
    });
  }

  app.post('/api/subscriptions', validate('json', SubscriptionForm), (c) => {
    const { customerId, lines: wanted } = c.req.valid('json');
    const customer = customerWith(state, customerId);
    const first = productFor(state, customer, wanted[0]?.productId ?? '');
    const interval = { ...(first.interval ?? refuse(`${first.name} is a one-off. Put it on an invoice instead.`)) };
    const lines = itemsFor(customer, wanted, interval);
    const [id, invoiceId] = [newId('sub'), nextInvoiceNumber(state)];
    state.subscriptions.push({
      id,
      customerId,
      lines,
      interval,
      since: today,
      renews: periodEnd(today, interval),
      status: 'Active',
    });
    const cents = totalOf({ lines }, currencyOf(customer));
    state.invoices.push({
      id: invoiceId,
      customerId,
      lines,
      cents,
      day: today,
      due: addDays(today, 30),
      status: 'Open',
    });
    record('subscription_started', { id });
    record('invoice_sent', { id: invoiceId, customerId });
    return c.json({ id });
  });

  app.put('/api/subscriptions/:id', validate('json', PlanForm), (c) => {
    const subscription = running(c.req.param('id'));
    const { id, interval, lines } = subscription;
    subscription.lines = itemsFor(customerOf(state, subscription), c.req.valid('json').lines, interval, lines);
    record('subscription_edited', { id });
    return c.json({ id });
  });

  // Resuming also calls off a cancellation at the end of the period.
  app.patch('/api/subscriptions/:id', validate('json', Pausing), (c) =>
    c.json(setStatus(running(c.req.param('id')), c.req.valid('json').isPaused ? 'Paused' : 'Active')),
  );

  app.post('/api/subscriptions/:id/cancel', validate('json', Canceling), (c) =>
    c.json(setStatus(running(c.req.param('id')), c.req.valid('json').when === 'now' ? 'Canceled' : 'Ending')),
  );
}
