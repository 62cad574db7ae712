import { stringify } from 'csv-stringify/sync';
import type { Hono } from 'hono';
import type { z } from 'zod';
import { matchesWords, pageOf, refuse, validate, type World } from '../../kit/index.ts';
import type { Events, ListName, State } from '../model.ts';
import { ListQuery } from '../requests.ts';
import { formatInterval, formatItems } from '../ui/format.ts';
import { centsOf } from '../ui/money.ts';
import { customerRow, draftRow, invoiceRows, newestFirst, paymentRows, productRow, subscriptionRow } from '../views.ts';

const PAGE_SIZE = 14;

interface Listed {
  id: string;
  status: string;
  currency: string;
}

interface Listing<Row> {
  rows(): Row[];
  texts(row: Row): string[];
  /** What the date filter and the orders go by. */
  figures(row: Row): { day: string; cents: number };
  /** The columns of an export, by heading. */
  cells(row: Row): Record<string, string | number>;
  /** For a tab that is no status of its own. */
  isUnder?(row: Row, tab: string): boolean;
}

/** Each list, as pages and as an export, under the same filters. */
export function listRoutes(app: Hono, { state, record, today }: World<State, Events>): void {
  function serve<Row extends Listed>(list: ListName, listing: Listing<Row>): void {
    app.get(`/api/${list}`, validate('query', ListQuery), (c) => {
      const query = c.req.valid('query');
      const shown = pageOf(matching(listing, query), query.page, PAGE_SIZE);
      record('listed', { list, q: query.q, status: query.status, ids: shown.items.map(({ id }) => id) });
      return c.json(shown);
    });

    app.get(`/exports/${list}.csv`, validate('query', ListQuery), (c) => {
      const { page, ...query } = c.req.valid('query');
      const rows = matching(listing, query);
      if (rows.length === 0) refuse('There is nothing to export.', 404);
      record('exported', { ...query, list, ids: rows.map(({ id }) => id) });
      const csv = stringify(rows.map(listing.cells), {
        header: true,
        bom: true,
        escape_formulas: true,
        record_delimiter: 'windows',
        quoted_match: /[\r\n;\t]/,
      });
      return c.body(csv, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="${list}-${today}.csv"`,
      });
    });
  }

  serve('products', {
    rows: () => newestFirst(state.products).map(productRow),
    texts: (row) => [row.name, row.description, row.currency],
    figures: (row) => row,
    cells: (row) => ({
      Product: row.name,
      Description: row.description,
      Price: row.cents / 100,
      Currency: row.currency,
      Billed: formatInterval(row.interval),
      Status: row.status,
      Created: row.day,
    }),
  });
  serve('customers', {
    rows: () =>
      state.customers.map((customer) => customerRow(state, customer)).sort((a, b) => a.name.localeCompare(b.name)),
    texts: (row) => [row.name, row.contact, row.email, row.city, row.currency],
    figures: (row) => ({ day: row.since, cents: row.owedCents }),
    cells: (row) => ({
      Customer: row.name,
      Contact: row.contact,
      Email: row.email,
      City: row.city,
      Owed: row.owedCents / 100,
      Currency: row.currency,
      Since: row.since,
    }),
  });
  serve('invoices', {
    rows: () => invoiceRows(state),
    texts: (row) => [row.id, row.customer, row.currency],
    figures: (row) => row,
    cells: (row) => ({
      Invoice: row.id,
      Customer: row.customer,
      Amount: row.cents / 100,
      Currency: row.currency,
      Status: row.status,
      Issued: row.day,
      Due: row.due,
    }),
    isUnder: (row, tab) => tab === 'Overdue' && row.status === 'Open' && row.due < today,
  });
  serve('drafts', {
    rows: () => newestFirst(state.drafts).map((draft) => draftRow(state, draft)),
    texts: (row) => [row.customer, row.currency],
    figures: (row) => row,
    cells: (row) => ({
      Customer: row.customer,
      Amount: row.cents / 100,
      Currency: row.currency,
      Saved: row.day,
      Due: row.due,
    }),
  });
  serve('payments', {
    rows: () => paymentRows(state),
    texts: (row) => [row.id, row.customer, row.invoiceId, row.card, row.currency],
    figures: (row) => row,
    cells: (row) => ({
      Payment: row.id,
      Customer: row.customer,
      Invoice: row.invoiceId,
      Amount: row.cents / 100,
      Refunded: row.refundedCents / 100,
      Currency: row.currency,
      Status: row.status,
      Card: row.card,
      Date: row.day,
      Time: row.time,
    }),
  });
  serve('subscriptions', {
    rows: () =>
      state.subscriptions
        .map((one) => subscriptionRow(state, one))
        .sort((a, b) => a.customer.localeCompare(b.customer)),
    texts: (row) => [row.id, row.customer, row.currency, ...row.lines.map(({ name }) => name)],
    figures: (row) => ({ day: row.renews, cents: row.cents }),
    cells: (row) => ({
      Subscription: row.id,
      Customer: row.customer,
      Items: formatItems(row.lines),
      Amount: row.cents / 100,
      Currency: row.currency,
      Billed: formatInterval(row.interval),
      Status: row.status,
      'Period ends': row.renews,
    }),
  });
}

function matching<Row extends Listed>(
  listing: Listing<Row>,
  { q, status, from, to, sort }: z.infer<typeof ListQuery>,
): Row[] {
  const operator = /(?:^|\s)([a-z]+[:<>=])\S/i.exec(q)?.[1];
  if (operator)
    refuse(
      `Search does not support “${operator}”. Type a name, a number or an amount, and use the tabs and dates for the rest.`,
    );
  if (from && to && from > to) refuse('The first date is after the last.');
  const { figures, texts, isUnder } = listing;
  const terms = q.split(/\s+/).filter(Boolean);

  const isFound = (row: Row): boolean => {
    const amounts = terms.map((term) => centsOf(term, row.currency));
    // "115" may be an amount or the start of a number. "$115" and "115.00" can only be an amount.
    const words = terms.filter((_, at) => amounts[at] !== figures(row).cents);
    return !words.some((word) => /^\p{Sc}|^[\d,]+\.\d/u.test(word)) && matchesWords(words.join(' '), ...texts(row));
  };
  const rows = listing.rows().filter((row) => {
    const { day } = figures(row);
    return (
      (!status || row.status === status || isUnder?.(row, status)) && day >= from && (!to || day <= to) && isFound(row)
    );
  });
  if (sort === 'oldest') return rows.reverse().sort((a, b) => figures(a).day.localeCompare(figures(b).day));
  if (!sort) return rows;
  return rows.sort((a, b) => (figures(a).cents - figures(b).cents) * (sort === 'largest' ? -1 : 1));
}
