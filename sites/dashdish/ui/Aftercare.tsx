import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { OrderView } from '../views.ts';
import { TipDialog } from './CheckoutDialogs.tsx';
import { FormDialog, Problem, Stepper } from './parts.tsx';

interface Props {
  order: OrderView;
  onChange(): void;
}

/** Under a receipt: its refunds, and what can still be done about it. */
export function Aftercare({ order, onChange }: Props): ReactNode {
  const [dialog, setDialog] = useState<'tip' | 'problem'>();
  const close = (): void => setDialog(undefined);
  const saveTip = (tipCents: number): Promise<void> =>
    api('PUT', `orders/${order.id}/tip`, { tipCents }).then(onChange);
  return (
    <>
      {order.claims.map(({ id, lineId, quantity, problem, cents }) => (
        <p key={id} className="good refund">
          Refunded {formatCents(cents)} for {quantity} × {order.lines.find((line) => line.id === lineId)?.name} (
          {problem.toLowerCase()})
        </p>
      ))}
      <div className="row aftercare">
        <a className="link" href={`${setup.base}api/orders/${order.id}/receipt`} download>
          Download receipt
        </a>
        {order.mayTip && (
          <button type="button" className="link" onClick={() => setDialog('tip')}>
            Change tip
          </button>
        )}
        {order.claimable.length > 0 && (
          <button type="button" className="link" onClick={() => setDialog('problem')}>
            Report a problem
          </button>
        )}
      </div>
      {order.status === 'delivered' && !order.mayTip && order.claimable.length === 0 && order.claims.length === 0 && (
        <p className="muted">The 30 days for changing a tip or reporting a problem have passed.</p>
      )}
      {dialog === 'tip' && <TipDialog onSave={saveTip} onClose={close} />}
      {dialog === 'problem' && <ProblemDialog order={order} onChange={onChange} onClose={close} />}
    </>
  );
}

function ProblemDialog({ order, onChange, onClose }: Props & { onClose(): void }): ReactNode {
  const status = useSubmission();
  const { data: problems = [], error } = useResource<string[]>('problems');
  const [quantity, setQuantity] = useState(1);
  const send = (form: FormData): Promise<void> =>
    api('POST', `orders/${order.id}/claims`, { ...Object.fromEntries(form), quantity })
      .then(onChange)
      .then(onClose);
  return (
    <FormDialog
      title="What went wrong?"
      action="Request refund"
      status={status}
      aside={<Stepper value={quantity} min={1} onChange={setQuantity} />}
      onSubmit={(form) => status.run(() => send(form))}
      onClose={onClose}
    >
      <Problem error={error} />
      {order.claimable.map(({ id, name, choices, left }) => (
        <label key={id} className="option">
          <input type="radio" name="lineId" value={id} />
          <b>{name}</b> <span className="muted">{[...choices, `× ${left}`].join(', ')}</span>
        </label>
      ))}
      <label className="field">
        Problem
        <select name="problem">
          <option value="">Choose one</option>
          {problems.map((problem) => (
            <option key={problem}>{problem}</option>
          ))}
        </select>
      </label>
      <p className="muted">Say below how many portions. We refund them with their tax, and a report is final.</p>
    </FormDialog>
  );
}
