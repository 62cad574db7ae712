import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { addDays, formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Bill, Choices, Draft, Invoice } from '../model.ts';
import { Totals } from './Items.tsx';
import { blankLine, CustomerField, itemsOf, LineFields, offerTo, typedLines } from './LineFields.tsx';
import { totalOf } from './money.ts';
import { FormDialog, Heading } from './parts.tsx';

const percentOf = (typed: string): number => Number(typed.replace('%', ''));

export function NewInvoice(): ReactNode {
  const [params] = useSearchParams();
  const copied = params.get('copy');
  const { data, error } = useResource<Invoice>(copied ? `invoices/${encodeURIComponent(copied)}` : undefined);
  if (!copied) return <InvoiceEditor start={{ customerId: params.get('customer') ?? '' }} />;
  return data ? <InvoiceEditor start={{ ...data, due: undefined }} /> : error && <Heading title={error} />;
}

export function EditDraft({ id }: { id: string }): ReactNode {
  const { data, error } = useResource<Draft>(`drafts/${id}`);
  return data ? <InvoiceEditor start={data} draftId={id} /> : error && <Heading title={error} />;
}

function InvoiceEditor({ start, draftId }: { start: Partial<Bill>; draftId?: string }): ReactNode {
  const [, navigate] = useLocation();
  const { data: choices } = useResource<Choices>('choices');
  const [customerId, setCustomerId] = useState(start.customerId ?? '');
  const [lines, setLines] = useState(start.lines ? typedLines(start.lines) : [blankLine()]);
  const [fields, setFields] = useState({
    due: start.due ?? addDays(setup.today, 30),
    discount: `${start.discountPercent || ''}`,
    tax: `${start.taxPercent || ''}`,
    memo: start.memo ?? '',
  });
  const [isSending, setSending] = useState(false);
  const { run, error, isBusy } = useSubmission();
  if (!choices) return null;

  const bind = (key: keyof typeof fields) => ({
    value: fields[key],
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [key]: target.value }),
  });
  const { currency, products } = offerTo(customerId, choices);
  const { due, memo } = fields;
  const bill: Bill = {
    customerId,
    lines: itemsOf(lines, currency),
    due,
    discountPercent: percentOf(fields.discount),
    taxPercent: percentOf(fields.tax),
    memo,
  };
  const total = totalOf(bill, currency);
  const customer = choices.customers.find(({ id }) => id === customerId);
  const toDrafts = (): void => navigate('/invoices/drafts');
  const send = (): Promise<void> =>
    api<{ id: string }>('POST', 'invoices', { ...bill, draftId }).then(({ id }) => navigate(`/invoices/${id}`));
  // A form with a gap goes straight to the server, which names the gap.
  const review = (): void => (customer && due && total > 0 ? setSending(true) : run(send));

  return (
    <>
      <Heading kind="Invoice" title={draftId ? 'Edit draft' : 'New invoice'} />
      <Form className="bill" noValidate onSubmit={review}>
        <div className="pair">
          <CustomerField customers={choices.customers} value={customerId} onChange={setCustomerId} />
          <label>
            Due on
            <input type="date" {...bind('due')} />
          </label>
        </div>
        <LineFields isInvoice lines={lines} products={products} onChange={setLines} />
        <div className="line">
          <label>
            Memo for the customer
            <input {...bind('memo')} />
          </label>
          <label className="narrow">
            Discount %
            <input {...bind('discount')} />
          </label>
          <label className="narrow">
            Tax %
            <input {...bind('tax')} />
          </label>
        </div>
        {total >= 0 && <Totals bill={bill} currency={currency} />}
        <Refusal error={error} />
        <div className="actions">
          {draftId && (
            <button type="button" onClick={() => run(() => api('DELETE', `drafts/${draftId}`).then(toDrafts))}>
              Delete draft
            </button>
          )}
          <button
            type="button"
            disabled={isBusy}
            onClick={() =>
              run(() => api(draftId ? 'PUT' : 'POST', draftId ? `drafts/${draftId}` : 'drafts', bill).then(toDrafts))
            }
          >
            Save draft
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            Review and send
          </button>
        </div>
      </Form>
      {isSending && (
        <FormDialog
          title={`Send to ${customer?.name}?`}
          action="Send invoice"
          onSubmit={send}
          onClose={() => setSending(false)}
        >
          <p>
            They will owe {formatCents(total, { currency })} by {formatDay(due)}. Once an invoice is sent, its items
            cannot be changed.
          </p>
        </FormDialog>
      )}
    </>
  );
}
