import type { Hono } from 'hono';
import { matchesWords, pageOf, refuse, sum, validate, type World } from '../../kit/index.ts';
import type { Events, State } from '../model.ts';
import { paymentsOf } from '../payments.ts';
import { PaymentQuery } from '../requests.ts';
import { idsOf, type PaymentPage, withPerson } from '../views.ts';

export function paymentRoutes(app: Hono, { state, record, today }: World<State, Events>): void {
  const matching = ({ q = '', kind, from = '', to = '9999' }: PaymentQuery) => {
    if (from > to) refuse('The first day cannot be after the last.');
    return paymentsOf(state, today)
      .filter((one) => (!kind || one.kind === kind) && one.day >= from && one.day <= to)
      .map((one) => withPerson(state, one))
      .filter(({ person, title, label }) => matchesWords(q, person.name, title, label));
  };

  app.get('/api/payments', validate('query', PaymentQuery), (c) => {
    const payments = matching(c.req.valid('query'));
    const page = pageOf(payments, c.req.query('page'), 15);
    record('payments_listed', { query: c.req.query(), ids: idsOf(page.items) });
    return c.json<PaymentPage>({ ...page, totalCents: sum(payments.map(({ cents }) => cents)) });
  });

  app.get('/api/payments.csv', validate('query', PaymentQuery), (c) => {
    const payments = matching(c.req.valid('query'));
    const rows = payments.map(({ day, person, title, label, cents }) =>
      [day, ...[person.name, title, label].map(asText), (cents / 100).toFixed(2)].join(),
    );
    record('payments_listed', { query: c.req.query(), ids: idsOf(payments) });
    return c.body(['date,freelancer,contract,item,amount_usd', ...rows, ''].join('\r\n'), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="benchhire-payments.csv"',
    });
  });
}

/** A spreadsheet would run a cell that starts like a formula. */
const asText = (text: string): string => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
