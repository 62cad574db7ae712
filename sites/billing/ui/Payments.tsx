import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { PaymentView, Reason, Refund } from '../model.ts';
import { customerLink, PAYMENT_COLUMNS } from './columns.tsx';
import { centsOf } from './money.ts';
import { Facts, FormDialog, Heading } from './parts.tsx';
import { type Columns, List, Table } from './Table.tsx';

const REASONS: Reason[] = ['Requested by customer', 'Duplicate', 'Fraudulent', 'Other'];

const REFUND_COLUMNS: Columns<Refund & { currency: string }> = {
  Date: ({ day }) => formatDay(day),
  Reason: ({ reason }) => reason,
  Amount: (row) => formatCents(row.cents, row),
};

export function Payments(): ReactNode {
  return (
    <>
      <Heading title="Payments" />
      <List
        list="payments"
        dated="Made"
        statuses={['Succeeded', 'Failed', 'Refunded', 'Partly refunded']}
        columns={PAYMENT_COLUMNS}
      />
    </>
  );
}

export function PaymentPage({ id }: { id: string }): ReactNode {
  const { data: payment, error, reload } = useResource<PaymentView>(`payments/${id}`);
  const [draft, setDraft] = useState<{ amount: string; reason: string }>();
  if (!payment) return error && <Heading title={error} />;
  const { currency } = payment;
  const left = payment.decline ? 0 : payment.cents - payment.refundedCents;
  return (
    <>
      <Heading kind={`Payment ${id}`} title={formatCents(payment.cents, payment)} status={payment.status}>
        {left > 0 && (
          <button
            type="button"
            onClick={() => setDraft({ amount: (left / 100).toFixed(2), reason: 'Requested by customer' })}
          >
            <Undo2 /> Refund
          </button>
        )}
      </Heading>
      <Facts
        facts={{
          Date: `${formatDay(payment.day)}, ${formatTime(payment.time)}`,
          Customer: customerLink(payment),
          Invoice: <Link href={`/invoices/${payment.invoiceId}`}>{payment.invoiceId}</Link>,
          ...(payment.method
            ? { 'Paid by': payment.method }
            : { Card: payment.card, 'Bank’s reply': payment.decline ?? 'Approved' }),
          Net: formatCents(left, payment),
        }}
      />
      <section>
        <h2>Refunds</h2>
        <Table columns={REFUND_COLUMNS} rows={payment.refunds.map((refund) => ({ ...refund, currency }))} />
      </section>
      {draft && (
        <FormDialog
          title="Refund this payment"
          action="Send refund"
          onClose={() => setDraft(undefined)}
          onSubmit={() =>
            api('POST', `payments/${id}/refunds`, {
              cents: centsOf(draft.amount, currency),
              reason: draft.reason,
            }).then(reload)
          }
        >
          <p>The money reaches {payment.customer} in five to ten days. A refund cannot be taken back.</p>
          <label>
            Amount in {currency}
            <input
              inputMode="decimal"
              value={draft.amount}
              onChange={(event) => setDraft({ ...draft, amount: event.target.value })}
            />
          </label>
          <label>
            Reason
            <select value={draft.reason} onChange={(event) => setDraft({ ...draft, reason: event.target.value })}>
              {REASONS.map((reason) => (
                <option key={reason}>{reason}</option>
              ))}
            </select>
          </label>
        </FormDialog>
      )}
    </>
  );
}
