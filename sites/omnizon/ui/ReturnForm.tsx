import type { FormEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { RETURN_CHOICES } from '../model.ts';
import type { OrderView } from '../views.ts';
import { fieldsOf } from './forms.ts';
import { Picture } from './Picture.tsx';
import { Choice, Field, FormActions, Pending } from './parts.tsx';

export function ReturnForm({ id }: { id: string }): ReactNode {
  const [, navigate] = useLocation();
  const order = useResource<OrderView>(`orders/${id}`);
  const choices = useResource<typeof RETURN_CHOICES>('return-choices').data;
  const { run, error, isBusy } = useSubmission();
  useTitle('Return an item | Parcelwood');
  if (!order.data || !choices) return <Pending error={order.error} />;

  const leave = (): void => navigate(`/orders/${id}`);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    const fields = fieldsOf(event);
    run(() => api('POST', `orders/${id}/returns`, { ...fields, line: Number(fields.line) }).then(leave));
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
        {order.data.lines.map(({ title, variant, look }, index) => (
          <Choice key={`${title} ${variant}`} name="line" value={index}>
            <Picture look={look} /> {title} <span className="muted">{variant}</span>
          </Choice>
        ))}
      </fieldset>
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
