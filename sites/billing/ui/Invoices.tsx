import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import type { DraftRow } from '../model.ts';
import { INVOICE_COLUMNS } from './columns.tsx';
import { Heading } from './parts.tsx';
import { type Columns, List } from './Table.tsx';

const DRAFT_COLUMNS: Columns<DraftRow> = {
  Draft: ({ id, customer }) => <Link href={`/invoices/drafts/${id}`}>For {customer}</Link>,
  Amount: (row) => formatCents(row.cents, row),
  Saved: ({ day }) => formatDay(day),
  Due: ({ due }) => formatDay(due),
};

const NEW_INVOICE = (
  <Link href="/invoices/new" className="button primary">
    <Plus /> New invoice
  </Link>
);

export function Invoices(): ReactNode {
  return (
    <>
      <Heading title="Invoices">
        <Link href="/invoices/drafts" className="button">
          Drafts
        </Link>
        {NEW_INVOICE}
      </Heading>
      <List list="invoices" dated="Issued" statuses={['Open', 'Paid', 'Void', 'Overdue']} columns={INVOICE_COLUMNS} />
    </>
  );
}

export function Drafts(): ReactNode {
  return (
    <>
      <Heading title="Drafts">{NEW_INVOICE}</Heading>
      <List list="drafts" dated="Saved" statuses={[]} columns={DRAFT_COLUMNS} />
    </>
  );
}
