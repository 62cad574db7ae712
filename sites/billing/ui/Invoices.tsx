import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Invoice, InvoiceView } from '../model.ts';
import { customerLink, INVOICE_COLUMNS, PAYMENT_COLUMNS } from './columns.tsx';
import { Facts, FormDialog, Heading } from './parts.tsx';
import { type Columns, List, Table } from './Table.tsx';

const LINE_COLUMNS: Columns<Invoice['lines'][number] & { id: string }> = {
  Product: ({ productId, name }) => (
    <Link className="plain" href={`/products/${productId}`}>
      {name}
    </Link>
  ),
  Quantity: ({ quantity }) => quantity,
  'Unit price': ({ unitCents }) => formatCents(unitCents),
  Amount: ({ quantity, unitCents }) => formatCents(quantity * unitCents),
};

export function Invoices(): ReactNode {
  return (
    <>
      <Heading title="Invoices" />
      <List list="invoices" statuses={['Open', 'Paid', 'Void']} columns={INVOICE_COLUMNS} />
    </>
  );
}

export function InvoicePage({ id }: { id: string }): ReactNode {
  const { data: invoice, error, reload } = useResource<InvoiceView>(`invoices/${id}`);
  const [isVoiding, setVoiding] = useState(false);
  if (!invoice) return error && <Heading title={error} />;
  return (
    <>
      <Heading kind="Invoice" title={id} status={invoice.status}>
        {invoice.status === 'Paid' && <small>A paid invoice is final, and cannot be voided.</small>}
        <button type="button" disabled={invoice.status !== 'Open'} onClick={() => setVoiding(true)}>
          <Ban /> Void invoice
        </button>
      </Heading>
      <Facts
        facts={{
          'Billed to': customerLink(invoice),
          Issued: formatDay(invoice.day),
          Due: formatDay(invoice.due),
          Total: formatCents(invoice.cents),
        }}
      />
      <section>
        <h2>Items</h2>
        <Table columns={LINE_COLUMNS} rows={invoice.lines.map((line) => ({ ...line, id: line.productId }))} />
      </section>
      <section>
        <h2>Payments</h2>
        <Table columns={PAYMENT_COLUMNS} rows={invoice.payments} />
      </section>
      {isVoiding && (
        <FormDialog
          title={`Void ${id}?`}
          action="Void for good"
          onClose={() => setVoiding(false)}
          onSubmit={() => api('POST', `invoices/${id}/void`).then(reload)}
        >
          <p>
            {invoice.customer} will no longer owe {formatCents(invoice.cents)}. This cannot be undone.
          </p>
        </FormDialog>
      )}
    </>
  );
}
