import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { CustomerRow, CustomerView } from '../model.ts';
import { CustomerDialog } from './CustomerDialog.tsx';
import { INVOICE_COLUMNS, PAYMENT_COLUMNS, SUBSCRIPTION_COLUMNS } from './columns.tsx';
import { Badge, Facts, FormDialog, Heading } from './parts.tsx';
import { type Columns, List, Table } from './Table.tsx';

const COLUMNS: Columns<CustomerRow> = {
  Customer: ({ id, name }) => <Link href={`/customers/${id}`}>{name}</Link>,
  Email: ({ email }) => email,
  City: ({ city }) => city,
  Owed: (row) => formatCents(row.owedCents, row),
  Status: ({ status }) => <Badge status={status} />,
  Since: ({ since }) => formatDay(since),
};

export function Customers(): ReactNode {
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <Heading title="Customers">
        <button type="button" className="primary" onClick={() => setAdding(true)}>
          <Plus /> Add customer
        </button>
      </Heading>
      {isAdding && <CustomerDialog onSaved={(id) => navigate(`/customers/${id}`)} onClose={() => setAdding(false)} />}
      <List list="customers" dated="Joined" statuses={['Owing', 'Settled']} columns={COLUMNS} />
    </>
  );
}

export function CustomerPage({ id }: { id: string }): ReactNode {
  const { data: customer, error, reload } = useResource<CustomerView>(`customers/${id}`);
  const [note, setNote] = useState<string>();
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'details' | 'delete'>();
  const close = (): void => setDialog(undefined);
  if (!customer) return error && <Heading title={error} />;
  const { contact, email, city, card, since, currency } = customer;
  return (
    <>
      <Heading kind="Customer" title={customer.name}>
        <Link href={`/invoices/new?customer=${id}`} className="button">
          New invoice
        </Link>
        <Link href={`/subscriptions/new?customer=${id}`} className="button">
          New subscription
        </Link>
        <button type="button" onClick={() => setDialog('details')}>
          Change details
        </button>
        <button type="button" onClick={() => setNote(customer.note)}>
          Edit note
        </button>
        <button type="button" title="Delete customer" onClick={() => setDialog('delete')}>
          <Trash2 />
        </button>
      </Heading>
      <Facts
        facts={{
          Contact: contact,
          Email: email,
          City: city,
          Card: card || 'None on file',
          Currency: currency,
          Since: formatDay(since),
        }}
      />
      {customer.note && <p className="note">{customer.note}</p>}
      <section>
        <h2>Invoices</h2>
        <Table columns={INVOICE_COLUMNS} rows={customer.invoices} />
      </section>
      <section>
        <h2>Payments</h2>
        <Table columns={PAYMENT_COLUMNS} rows={customer.payments} />
      </section>
      <section>
        <h2>Subscriptions</h2>
        <Table columns={SUBSCRIPTION_COLUMNS} rows={customer.subscriptions} />
      </section>
      {dialog === 'details' && <CustomerDialog customer={customer} onSaved={reload} onClose={close} />}
      {dialog === 'delete' && (
        <FormDialog
          title={`Delete ${customer.name}?`}
          action="Delete for good"
          onClose={close}
          onSubmit={() => api('DELETE', `customers/${id}`).then(() => navigate('/customers'))}
        >
          <p>This cannot be undone.</p>
        </FormDialog>
      )}
      {note !== undefined && (
        <FormDialog
          title="Edit note"
          action="Save note"
          onClose={() => setNote(undefined)}
          onSubmit={() => api('PATCH', `customers/${id}`, { note }).then(reload)}
        >
          <label>
            Only your team sees this
            <textarea rows={4} value={note} onChange={(event) => setNote(event.target.value)} />
          </label>
        </FormDialog>
      )}
    </>
  );
}
