import type { Hono } from 'hono';
import { refuse, validate, type World } from '../../kit/index.ts';
import { billsOf, customerWith } from '../ledger.ts';
import type { Events, State } from '../model.ts';
import { CustomerForm, NoteForm } from '../requests.ts';
import { currencyOf } from '../views.ts';

export function customerRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const isBilled = (id: string): boolean => billsOf(state).some(({ customerId }) => customerId === id);
  const checkEmail = (email: string, id?: string): void => {
    const holder = state.customers.find(
      (other) => other.id !== id && other.email.toLowerCase() === email.toLowerCase(),
    );
    if (holder) refuse(`${holder.name} already has that email address.`, 409);
  };

  app.post('/api/customers', validate('json', CustomerForm), (c) => {
    const details = c.req.valid('json');
    checkEmail(details.email);
    const id = newId('cus');
    state.customers.push({ ...details, id, card: '', since: today, note: '' });
    record('customer_created', { id });
    return c.json({ id });
  });

  app.put('/api/customers/:id', validate('json', CustomerForm), (c) => {
    const customer = customerWith(state, c.req.param('id'));
    const { currency, ...details } = c.req.valid('json');
    checkEmail(details.email, customer.id);
    if (currency !== currencyOf(customer)) {
      if (isBilled(customer.id)) refuse('A customer’s currency cannot change once they have an invoice.', 409);
      customer.currency = currency;
    }
    const { id } = Object.assign(customer, details);
    record('customer_edited', { id });
    return c.json({ id });
  });

  app.patch('/api/customers/:id', validate('json', NoteForm), (c) => {
    const { id } = Object.assign(customerWith(state, c.req.param('id')), c.req.valid('json'));
    record('note_changed', { customerId: id });
    return c.json({ id });
  });

  app.delete('/api/customers/:id', (c) => {
    const { id } = customerWith(state, c.req.param('id'));
    if (isBilled(id)) refuse('A customer who has an invoice or a draft cannot be deleted.', 409);
    state.customers = state.customers.filter((customer) => customer.id !== id);
    record('customer_deleted', { id });
    return c.json({ id });
  });
}
