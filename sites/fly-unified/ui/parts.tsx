import { Minus, Plus, X } from 'lucide-react';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { Link } from 'wouter';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';

/** Stands in for a page that could not load; nothing while it still may. */
export function DeadEnd({ message }: { message: string | undefined }): ReactNode {
  return (
    message && (
      <div className="wrap page empty">
        <h1>{message}</h1>
        <Link href="/">Search for flights</Link>
      </div>
    )
  );
}

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  onText(text: string): void;
}

export function Field({ label, onText, ...input }: FieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} onChange={({ target }) => onText(target.value)} />
    </label>
  );
}

interface StepperProps {
  noun: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ noun, value, min, max, onChange }: StepperProps): ReactNode {
  return (
    <span className="stepper">
      <button type="button" aria-label={`Remove ${noun}`} disabled={value <= min} onClick={() => onChange(value - 1)}>
        <Minus size={14} />
      </button>
      <output>{value}</output>
      <button type="button" aria-label={`Add ${noun}`} disabled={value >= max} onClick={() => onChange(value + 1)}>
        <Plus size={14} />
      </button>
    </span>
  );
}

interface DialogProps {
  title: string;
  action: string;
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A form in a dialog, which closes once the site has accepted it. */
export function FormDialog({ title, action, onSubmit, onClose, children }: DialogProps): ReactNode {
  const { run, error, isBusy } = useSubmission();
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form noValidate onSubmit={() => run(() => onSubmit().then(onClose))}>
        <div className="spread">
          <h2>{title}</h2>
          <button type="button" className="icon" aria-label="Close" onClick={onClose}>
            <X size={18} />
          </button>
        </div>
        {children}
        <Refusal error={error} />
        <div className="actions">
          <button type="button" className="plain" onClick={onClose}>
            Never mind
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {action}
          </button>
        </div>
      </Form>
    </Modal>
  );
}

export function Amounts({ rows }: { rows: [string, string][] }): ReactNode {
  return (
    <dl className="amounts">
      {rows.map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
