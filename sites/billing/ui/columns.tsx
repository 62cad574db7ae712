import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import type { InvoiceRow, PaymentRow, SubscriptionRow } from '../model.ts';
import { formatInterval, formatItems } from './format.ts';
import { Badge } from './parts.tsx';
import type { Columns } from './Table.tsx';

export function customerLink({ customerId, customer }: { customerId: string; customer: string }): ReactNode {
  return (
    <Link className="plain" href={`/customers/${customerId}`}>
      {customer}
    </Link>
  );
}

export const PAYMENT_COLUMNS: Columns<PaymentRow> = {
  Payment: ({ id }) => (
    <Link className="id" href={`/payments/${id}`}>
      {id}
    </Link>
  ),
  Amount: (row) => formatCents(row.cents, row),
  Status: ({ status }) => <Badge status={status} />,
  Customer: customerLink,
  Invoice: ({ invoiceId }) => (
    <Link className="plain" href={`/invoices/${invoiceId}`}>
      {invoiceId}
    </Link>
  ),
  Card: ({ card }) => card,
  Date: ({ day, time }) => `${formatDay(day)}, ${formatTime(time)}`,
};

export const INVOICE_COLUMNS: Columns<InvoiceRow> = {
  Invoice: ({ id }) => (
    <Link className="id" href={`/invoices/${id}`}>
      {id}
    </Link>
  ),
  Amount: (row) => formatCents(row.cents, row),
  Status: ({ status }) => <Badge status={status} />,
  Customer: customerLink,
  Issued: ({ day }) => formatDay(day),
  Due: ({ due }) => formatDay(due),
};

export const SUBSCRIPTION_COLUMNS: Columns<SubscriptionRow> = {
  Subscription: ({ id }) => (
    <Link className="id" href={`/subscriptions/${id}`}>
      {id}
    </Link>
  ),
  Customer: customerLink,
  Items: ({ lines }) => <span className="wraps">{formatItems(lines)}</span>,
  Amount: (row) => formatCents(row.cents, row),
  Billed: ({ interval }) => formatInterval(interval),
  Status: ({ status }) => <Badge status={status} />,
  'Period ends': ({ renews }) => formatDay(renews),
};
