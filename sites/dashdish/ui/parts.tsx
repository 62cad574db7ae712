import { Minus, Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { Modal } from '../../kit/ui/Modal.tsx';
import { useQuery } from '../../kit/ui/routing.tsx';
import { Picture } from './Picture.tsx';

export const Problem = ({ error }: { error: string | null | undefined }): ReactNode => (
  <Refusal error={error} className="problem" />
);

export function Empty({ title }: { title: string }): ReactNode {
  return (
    <div className="empty">
      <Picture art={{ shape: 'soup', colour: '#f8ecd0' }} />
      <h2>{title}</h2>
      <Link href="/" className="button">
        See all restaurants
      </Link>
    </div>
  );
}

export function Pending({ error }: { error: string | undefined }): ReactNode {
  return error ? <Empty title={error} /> : <p className="empty">Loading…</p>;
}

export function Chip({ isOn, onClick, children }: { isOn: boolean; onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="chip" aria-pressed={isOn} onClick={onClick}>
      {children}
    </button>
  );
}

/** A menu bound to one parameter of the address. */
export function QuerySelect({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: [string, string][];
}): ReactNode {
  const [params, set] = useQuery();
  return (
    <select aria-label={label} value={params.get(name) ?? ''} onChange={({ target }) => set(name, target.value)}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Stepper({
  value,
  min,
  onChange,
}: {
  value: number;
  min: 0 | 1;
  onChange(value: number): void;
}): ReactNode {
  const removes = value === 1 && min === 0;
  return (
    <span className="stepper">
      <button
        type="button"
        aria-label={removes ? 'Remove item' : 'Fewer'}
        disabled={value === min}
        onClick={() => onChange(value - 1)}
      >
        {removes ? <Trash2 size={15} /> : <Minus size={15} />}
      </button>
      <b>{value}</b>
      <button type="button" aria-label="More" onClick={() => onChange(value + 1)}>
        <Plus size={15} />
      </button>
    </span>
  );
}

interface DialogProps {
  title: string;
  action: string;
  dismiss?: string;
  status: { error: string | undefined; isBusy: boolean };
  /** Shown at the foot, before the buttons. */
  aside?: ReactNode;
  onSubmit(form: FormData): void;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({
  title,
  action,
  dismiss,
  status,
  aside,
  onSubmit,
  onClose,
  children,
}: DialogProps): ReactNode {
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form onSubmit={onSubmit}>
        <div className="spread dialog-head">
          <h2>{title}</h2>
          <button type="button" className="icon" aria-label="Close" onClick={onClose}>
            <X />
          </button>
        </div>
        <div className="dialog-body">{children}</div>
        <div className="dialog-foot">
          <Problem error={status.error} />
          {aside}
          {dismiss && (
            <button type="button" className="button" onClick={onClose}>
              {dismiss}
            </button>
          )}
          <button type="submit" className="button primary" disabled={status.isBusy}>
            {action}
          </button>
        </div>
      </Form>
    </Modal>
  );
}
