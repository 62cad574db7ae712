import type { Hono } from 'hono';
import { formatCents, found, matchesWords, pageOf, refuse, validate, type World } from '../kit/index.ts';
import { CURRENCIES } from './currencies.ts';
import {
  Archiving,
  type CustomerView,
  type Events,
  type InvoiceView,
  type ListName,
  NoteForm,
  type PaymentView,
  ProductForm,
  RefundForm,
  type Shell,
  type State,
} from './model.ts';
import { customerOf, customerRow, invoiceRows, overview, paymentRow, paymentRows, productRow } from './views.ts';

const PAGE_SIZE = 14;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const productWith = (id: string) => found(state.products, id, 'There is no such product.');
  const customerWith = (id: string) => found(state.customers, id, 'There is no such customer.');
  const invoiceWith = (id: string) => found(state.invoices, id, 'There is no such invoice.');
  const paymentWith = (id: string) => found(state.payments, id, 'There is no such payment.');

  function serveList<Row extends { id: string; status: string }>(
    list: ListName,
    rows: () => Row[],
    textsOf: (row: Row) => string[],
  ): void {
    app.get(`/api/${list}`, (c) => {
      const { q = '', status = '', page } = c.req.query();
      const matches = rows().filter((row) => (!status || row.status === status) && matchesWords(q, ...textsOf(row)));
      const shown = pageOf(matches, page, PAGE_SIZE);
      record('listed', { list, q, status, ids: shown.items.map(({ id }) => id) });
      return c.json(shown);
    });
  }

  function serveOne(list: ListName, view: (id: string) => object): void {
    app.get(`/api/${list}/:id`, (c) => {
      const id = c.req.param('id');
      const shown = view(id);
      record('viewed', { list, id });
      return c.json(shown);
    });
  }

  app.get('/api/overview', (c) => {
    record('overview_viewed', {});
    return c.json(overview(state, today));
  });

  serveList(
    'products',
    () => state.products.map(productRow).reverse(),
    (row) => [row.name, row.description],
  );
  serveList(
    'customers',
    () => state.customers.map((customer) => customerRow(state, customer)).sort((a, b) => a.name.localeCompare(b.name)),
    (row) => [row.name, row.contact, row.email, row.city],
  );
  serveList(
    'invoices',
    () => invoiceRows(state),
    (row) => [row.id, row.customer],
  );
  serveList(
    'payments',
    () => paymentRows(state),
    (row) => [row.id, row.customer, row.invoiceId],
  );

  serveOne('products', (id) => productRow(productWith(id)));
  serveOne(
    'customers',
    (id): CustomerView => ({
      ...customerWith(id),
      invoices: invoiceRows(state, ({ customerId }) => customerId === id),
      payments: paymentRows(state, ({ customerId }) => customerId === id),
    }),
  );
  serveOne('invoices', (id): InvoiceView => {
    const invoice = invoiceWith(id);
    const payments = paymentRows(state, ({ invoiceId }) => invoiceId === id);
    return { ...invoice, customer: customerOf(state, invoice).name, payments };
  });
  serveOne(
    'payments',
    (id): PaymentView => ({
      ...paymentRow(state, paymentWith(id)),
      refunds: state.refunds.filter(({ paymentId }) => paymentId === id),
    }),
  );

  app.post('/api/products', validate('json', ProductForm), (c) => {
    const id = newId('prod');
    state.products.push({ ...c.req.valid('json'), id, day: today, isArchived: false });
    record('product_created', { id });
    return c.json({ id });
  });

  app.put('/api/products/:id', validate('json', ProductForm), (c) => {
    const { id } = Object.assign(productWith(c.req.param('id')), c.req.valid('json'));
    record('product_edited', { id });
    return c.json({ id });
  });

  app.patch('/api/products/:id', validate('json', Archiving), (c) => {
    const { id } = Object.assign(productWith(c.req.param('id')), c.req.valid('json'));
    record('product_edited', { id });
    return c.json({ id });
  });

  app.delete('/api/products/:id', (c) => {
    const { id } = productWith(c.req.param('id'));
    if (state.invoices.some(({ lines }) => lines.some(({ productId }) => productId === id)))
      refuse('This product is on an invoice, so it can only be archived.', 409);
    state.products = state.products.filter((product) => product.id !== id);
    record('product_deleted', { id });
    return c.json({ id });
  });

  app.patch('/api/customers/:id', validate('json', NoteForm), (c) => {
    const { id } = Object.assign(customerWith(c.req.param('id')), c.req.valid('json'));
    record('note_changed', { customerId: id });
    return c.json({ id });
  });

  app.post('/api/invoices/:id/void', (c) => {
    const invoice = invoiceWith(c.req.param('id'));
    if (invoice.status === 'Paid')
      refuse('An invoice that has been paid can never be voided, even after a refund.', 409);
    if (invoice.status === 'Void') refuse('This invoice is already void.', 409);
    invoice.status = 'Void';
    record('invoice_voided', { id: invoice.id });
    return c.json({ id: invoice.id });
  });

  app.post('/api/payments/:id/refunds', validate('json', RefundForm), (c) => {
    const payment = paymentRow(state, paymentWith(c.req.param('id')));
    const { cents, reason } = c.req.valid('json');
    const left = payment.cents - payment.refundedCents;
    if (payment.decline) refuse('A failed payment cannot be refunded.', 409);
    if (cents > left) refuse(`Only ${formatCents(left)} of this payment is left to refund.`, 409);
    const id = newId('ref');
    state.refunds.push({ id, paymentId: payment.id, day: today, cents, reason });
    record('payment_refunded', { paymentId: payment.id, cents, reason });
    world.sendLetter({
      from: { name: 'Ledgerlark', email: 'receipts@ledgerlark.example' },
      subject: `You refunded ${formatCents(cents)} to ${payment.customer}`,
      body: `${formatCents(cents)} of payment ${payment.id}, for invoice ${payment.invoiceId}, is on its way back.\n\nReason: ${reason}`,
    });
    return c.json({ id });
  });

  app.all('/api/*', () => refuse('Not found.', 404));
  const shell: Shell = { userName: world.user.name, currencies: CURRENCIES };
  app.get('*', (c) => c.html(world.page({ title: 'Ledgerlark', data: shell })));
}
