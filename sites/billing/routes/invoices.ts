import type { Hono } from 'hono';
import { refuse, validate, type World } from '../../kit/index.ts';
import { invoicePdf } from '../invoice-pdf.ts';
import { customerWith, draftWith, invoiceWith, nextInvoiceNumber, productFor } from '../ledger.ts';
import type { Bill, Events, Invoice, State } from '../model.ts';
import { DueForm, InvoiceForm, Sending } from '../requests.ts';
import { stepOf, totalOf } from '../ui/money.ts';
import { currencyOf, customerOf, partyOf } from '../views.ts';

const MOST_CENTS = 9_999_999_999;

export function invoiceRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const checkDue = (due: string): void => {
    if (due < today) refuse('The due date cannot be in the past.');
  };
  const openInvoice = (id: string): Invoice => {
    const invoice = invoiceWith(state, id);
    return invoice.status === 'Open' ? invoice : refuse(`This invoice is ${invoice.status.toLowerCase()}.`, 409);
  };

  /** The bill as it is kept: an item from the catalogue has the catalogue's name. */
  function checked(bill: Bill): Bill {
    const customer = customerWith(state, bill.customerId);
    const currency = currencyOf(customer);
    checkDue(bill.due);
    const lines = bill.lines.map((line) => {
      if (line.unitCents % stepOf(currency) !== 0) refuse('This currency has no decimals.');
      const name = line.productId ? productFor(state, customer, line.productId).name : line.name;
      return name ? { ...line, name } : refuse('Choose a product for each item, or describe it.');
    });
    if (totalOf(bill, currency) > MOST_CENTS) refuse('The total is too large for one invoice.');
    return { ...bill, lines };
  }

  app.post('/api/drafts', validate('json', InvoiceForm), (c) => {
    const bill = checked(c.req.valid('json'));
    const id = newId('draft');
    state.drafts.push({ ...bill, id, day: today });
    record('draft_saved', { id });
    return c.json({ id });
  });

  app.put('/api/drafts/:id', validate('json', InvoiceForm), (c) => {
    const { id } = Object.assign(draftWith(state, c.req.param('id')), checked(c.req.valid('json')));
    record('draft_saved', { id });
    return c.json({ id });
  });

  app.delete('/api/drafts/:id', (c) => {
    const { id } = draftWith(state, c.req.param('id'));
    state.drafts = state.drafts.filter((draft) => draft.id !== id);
    record('draft_deleted', { id });
    return c.json({ id });
  });

  app.post('/api/invoices', validate('json', Sending), (c) => {
    const { draftId, ...given } = c.req.valid('json');
    const draft = draftId === undefined ? undefined : draftWith(state, draftId);
    const bill = checked(given);
    const id = nextInvoiceNumber(state);
    state.drafts = state.drafts.filter((other) => other !== draft);
    state.invoices.push({
      ...bill,
      id,
      day: today,
      status: 'Open',
      cents: totalOf(bill, partyOf(state, bill).currency),
    });
    record('invoice_sent', { id, customerId: bill.customerId });
    return c.json({ id });
  });

  app.patch('/api/invoices/:id', validate('json', DueForm), (c) => {
    const invoice = openInvoice(c.req.param('id'));
    const { due } = c.req.valid('json');
    // An overdue invoice may be given back the date that it had.
    if (due < invoice.day) refuse('An invoice cannot be due before it was issued.');
    invoice.due = due;
    record('due_date_changed', { id: invoice.id });
    return c.json({ id: invoice.id });
  });

  app.post('/api/invoices/:id/reminders', (c) => {
    const { id: invoiceId } = openInvoice(c.req.param('id'));
    if (state.reminders.some((sent) => sent.invoiceId === invoiceId && sent.day === today))
      refuse('A reminder for this invoice has already been sent today.', 409);
    const id = newId('rem');
    state.reminders.push({ id, invoiceId, day: today });
    record('reminder_sent', { id, invoiceId });
    return c.json({ id });
  });

  app.post('/api/invoices/:id/void', (c) => {
    const invoice = invoiceWith(state, c.req.param('id'));
    if (invoice.status === 'Paid')
      refuse('An invoice that has been paid can never be voided, even after a refund.', 409);
    if (invoice.status === 'Void') refuse('This invoice is already void.', 409);
    invoice.status = 'Void';
    record('invoice_voided', { id: invoice.id });
    return c.json({ id: invoice.id });
  });

  app.get('/invoices/:id/pdf', async (c) => {
    const invoice = invoiceWith(state, c.req.param('id'));
    record('invoice_downloaded', { id: invoice.id });
    return c.body(await invoicePdf(invoice, customerOf(state, invoice)), 200, {
      'content-type': 'application/pdf',
      'content-disposition': `attachment; filename="${invoice.id}.pdf"`,
    });
  });
}
