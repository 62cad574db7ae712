import { Ban, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { daysBetween, formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { InvoiceView, Method } from '../model.ts';
import { customerLink, PAYMENT_COLUMNS } from './columns.tsx';
import { Items } from './Items.tsx';
import { Facts, FormDialog, Heading } from './parts.tsx';
import { Table } from './Table.tsx';

const METHODS: Method[] = ['Card on file', 'Bank transfer', 'Check', 'Cash'];
const WHILE_OPEN = ['Send reminder', 'Change due date', 'Take payment'] as const;

export function InvoicePage({ id }: { id: string }): ReactNode {
  const { data: invoice, error, reload } = useResource<InvoiceView>(`invoices/${id}`);
  const [dialog, setDialog] = useState<(typeof WHILE_OPEN)[number] | 'Void'>();
  if (!invoice) return error && <Heading title={error} />;
  const { status, due, customer, reminders } = invoice;
  const total = formatCents(invoice.cents, invoice);
  const daysLate = status === 'Open' ? daysBetween(due, setup.today) : 0;
  const sending = (method: 'POST' | 'PATCH', path: string) => ({
    onClose: () => setDialog(undefined),
    onSubmit: (fields: FormData) =>
      api(method, `invoices/${id}${path}`, fields.keys().next().done ? undefined : Object.fromEntries(fields)).then(
        reload,
      ),
  });
  return (
    <>
      <Heading kind="Invoice" title={id} status={status}>
        {status === 'Paid' && <small>A paid invoice is final, and cannot be voided.</small>}
        {status === 'Open' &&
          WHILE_OPEN.map((name) => (
            <button key={name} type="button" onClick={() => setDialog(name)}>
              {name}
            </button>
          ))}
        <Link className="button" href={`/invoices/new?copy=${id}`}>
          Make a copy
        </Link>
        <a className="button" href={`${setup.base}invoices/${id}/pdf`} download>
          <Download /> PDF
        </a>
        <button type="button" disabled={status !== 'Open'} onClick={() => setDialog('Void')}>
          <Ban /> Void invoice
        </button>
      </Heading>
      <Facts
        facts={{
          'Billed to': customerLink(invoice),
          Issued: formatDay(invoice.day),
          Due: `${formatDay(due)}${daysLate > 0 ? ` (${counted(daysLate, 'day')} late)` : ''}`,
          Total: total,
          ...(reminders.length > 0 && { Reminded: reminders.map(({ day }) => formatDay(day)).join('; ') }),
        }}
      />
      {invoice.memo && <p className="note">{invoice.memo}</p>}
      <Items bill={invoice} currency={invoice.currency} />
      <section>
        <h2>Payments</h2>
        <Table columns={PAYMENT_COLUMNS} rows={invoice.payments} />
      </section>
      {dialog === 'Void' && (
        <FormDialog title={`Void ${id}?`} action="Void for good" {...sending('POST', '/void')}>
          <p>
            {customer} will no longer owe {total}. This cannot be undone.
          </p>
        </FormDialog>
      )}
      {dialog === 'Send reminder' && (
        <FormDialog title={`Remind ${customer}?`} action="Send now" {...sending('POST', '/reminders')}>
          <p>The invoice goes to {invoice.email} again, with a link to pay it.</p>
        </FormDialog>
      )}
      {dialog === 'Change due date' && (
        <FormDialog title={dialog} action="Save date" {...sending('PATCH', '')}>
          <label>
            Due on
            <input type="date" name="due" defaultValue={due} />
          </label>
        </FormDialog>
      )}
      {dialog === 'Take payment' && (
        <FormDialog title={`Take ${total} from ${customer}`} action="Mark as paid" {...sending('POST', '/payments')}>
          <p>
            An invoice is paid in full; part payments are not supported.{' '}
            {invoice.card
              ? `The card on file, ${invoice.card}, is charged only if you choose it.`
              : 'No card is on file.'}
          </p>
          <label>
            Paid by
            <select name="method">
              <option value="">Choose…</option>
              {METHODS.map((method) => (
                <option key={method}>{method}</option>
              ))}
            </select>
          </label>
        </FormDialog>
      )}
    </>
  );
}
