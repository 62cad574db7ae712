import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { CustomerRow, CustomerView } from '../model.ts';
import { INVOICE_COLUMNS, PAYMENT_COLUMNS } from './columns.tsx';
import { Badge, Facts, FormDialog, Heading } from './parts.tsx';
import { type Columns, List, Table } from './Table.tsx';

const COLUMNS: Columns<CustomerRow> = {
  Customer: ({ id, name }) => <Link href={`/customers/${id}`}>{name}</Link>,
  Email: ({ email }) => email,
  City: ({ city }) => city,
  Owed: ({ owedCents }) => formatCents(owedCents),
  Status: ({ status }) => <Badge status={status} />,
  Since: ({ since }) => formatDay(since),
};

export function Customers(): ReactNode {
  return (
    <>
      <Heading title="Customers" />
      <List list="customers" statuses={['Owing', 'Settled']} columns={COLUMNS} />
    </>
  );
}

export function CustomerPage({ id }: { id: string }): ReactNode {
  const { data: customer, error, reload } = useResource<CustomerView>(`customers/${id}`);
  const [note, setNote] = useState<string>();
  if (!customer) return error && <Heading title={error} />;
  const { contact, email, city, card, since } = customer;
  return (
    <>
      <Heading kind="Customer" title={customer.name}>
        <button type="button" onClick={() => setNote(customer.note)}>
          Edit note
        </button>
      </Heading>
      <Facts facts={{ Contact: contact, Email: email, City: city, Card: card, Since: formatDay(since) }} />
      {customer.note && <p className="note">{customer.note}</p>}
      <section>
        <h2>Invoices</h2>
        <Table columns={INVOICE_COLUMNS} rows={customer.invoices} />
      </section>
      <section>
        <h2>Payments</h2>
        <Table columns={PAYMENT_COLUMNS} rows={customer.payments} />
      </section>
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
