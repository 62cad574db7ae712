import type { Hono } from 'hono';
import type { World } from '../../kit/index.ts';
import { customerWith, draftWith, invoiceWith, paymentWith, productWith, subscriptionWith } from '../ledger.ts';
import type { Choices, CustomerView, Events, InvoiceView, ListName, PaymentView, State } from '../model.ts';
import {
  currencyOf,
  customerOf,
  invoiceRows,
  overview,
  partyOf,
  paymentRow,
  paymentRows,
  productRow,
  subscriptionRow,
} from '../views.ts';

/** What the overview, each record's page and the forms show. */
export function pageRoutes(app: Hono, { state, record, today }: World<State, Events>): void {
  function serve(list: ListName, view: (id: string) => object): void {
    app.get(`/api/${list}/:id`, (c) => {
      const id = c.req.param('id');
      const shown = view(id);
      record('viewed', { list, id });
      return c.json(shown);
    });
  }

  app.get('/api/overview', (c) => {
    record('overview_viewed', {});
    return c.json(overview(state, today, c.req.query('currency')));
  });

  app.get('/api/choices', (c) =>
    c.json<Choices>({
      customers: state.customers
        .map((customer) => ({ id: customer.id, name: customer.name, currency: currencyOf(customer) }))
        .sort((a, b) => a.name.localeCompare(b.name)),
      products: state.products
        .filter(({ isArchived }) => !isArchived)
        .map(({ id, name, cents, currency, interval }) => ({ id, name, cents, currency, interval })),
    }),
  );

  serve('products', (id) => productRow(productWith(state, id)));
  serve('drafts', (id) => draftWith(state, id));
  serve('subscriptions', (id) => subscriptionRow(state, subscriptionWith(state, id)));
  serve('customers', (id): CustomerView => {
    const customer = customerWith(state, id);
    const isTheirs = ({ customerId }: { customerId: string }): boolean => customerId === id;
    return {
      ...customer,
      currency: currencyOf(customer),
      invoices: invoiceRows(state, isTheirs),
      payments: paymentRows(state, isTheirs),
      subscriptions: state.subscriptions.filter(isTheirs).map((one) => subscriptionRow(state, one)),
    };
  });
  serve('invoices', (id): InvoiceView => {
    const invoice = invoiceWith(state, id);
    const { email, card } = customerOf(state, invoice);
    const isForIt = ({ invoiceId }: { invoiceId: string }): boolean => invoiceId === id;
    return {
      ...invoice,
      ...partyOf(state, invoice),
      email,
      card,
      payments: paymentRows(state, isForIt),
      reminders: state.reminders.filter(isForIt),
    };
  });
  serve(
    'payments',
    (id): PaymentView => ({
      ...paymentRow(state, paymentWith(state, id)),
      refunds: state.refunds.filter(({ paymentId }) => paymentId === id),
    }),
  );
}
