import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { RETURN_CHOICES } from '../requests.ts';
import type { OrderView } from '../views.ts';
import { fieldsOf } from './forms.ts';
import { Picture } from './Picture.tsx';
import { Choice, Field, FormActions, Pending } from './parts.tsx';

export function ReturnForm({ id }: { id: string }): ReactNode {
  const [, navigate] = useLocation();
  const order = useResource<OrderView>(`orders/${id}`);
  const choices = useResource<typeof RETURN_CHOICES>('return-choices').data;
  const { run, error, isBusy } = useSubmission();
  const [{ line, quantity }, setWanted] = useState<{ line?: number; quantity?: number }>({});
  useTitle('Return an item | Parcelwood');
  if (!order.data || !choices) return <Pending error={order.error} />;

  const chosen = order.data.lines[line ?? -1];
  const count = quantity ?? chosen?.kept ?? 0;
  const leave = (): void => navigate(`/orders/${id}`);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const fields = fieldsOf(event);
    run(() => api('POST', `orders/${id}/returns`, { ...fields, line, quantity }).then(leave));
  };
  const radios = (name: 'resolution' | 'method', legend: string): ReactNode => (
    <fieldset>
      <legend>{legend}</legend>
      {choices[name].map((value) => (
        <Choice key={value} name={name} value={value}>
          {value}
        </Choice>
      ))}
    </fieldset>
  );

  return (
    <form className="narrow panel stack" onSubmit={submit}>
      <h1>Return an item from order {id}</h1>
      <fieldset>
        <legend>Which item?</legend>
        {order.data.lines.map(({ title, variant, look, kept }, index) => (
          <Choice
            key={`${title} ${variant}`}
            name="line"
            disabled={kept === 0}
            onChange={() => setWanted({ line: index })}
          >
            <Picture look={look} /> {title}{' '}
            <span className="muted">
              {variant}
              {kept === 0 && ' · Already being returned'}
            </span>
          </Choice>
        ))}
      </fieldset>
      {chosen && (
        <div className="row">
          {chosen.kept > 1 && (
            <select
              aria-label="How many"
              value={count}
              onChange={({ target }) => setWanted({ line, quantity: Number(target.value) })}
            >
              {Array.from({ length: chosen.kept }, (_, index) => index + 1).map((number) => (
                <option key={number} value={number}>
                  {number} of {chosen.kept}
                </option>
              ))}
            </select>
          )}
          <p>A refund or store credit comes to {formatCents(chosen.refundEachCents * count)}, with tax.</p>
        </div>
      )}
      <div className="thirds">
        <Field label="Reason for the return">
          <select name="reason">
            <option value="">Choose a reason</option>
            {choices.reason.map((reason) => (
              <option key={reason}>{reason}</option>
            ))}
          </select>
        </Field>
        {radios('resolution', 'How can we make it right?')}
        {radios('method', 'How will you send it back?')}
      </div>
      <Field label="Comments (optional)">
        <textarea name="comment" rows={2} />
      </Field>
      <FormActions label="Start return" error={error} isBusy={isBusy} onCancel={leave} />
    </form>
  );
}
