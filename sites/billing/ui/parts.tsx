import type { ReactNode } from 'react';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import type { Shell } from '../model.ts';

export const shell = pageData<Shell>();

export function Badge({ status }: { status: string }): ReactNode {
  return <span className={`badge ${status.toLowerCase().replace(' ', '-')}`}>{status}</span>;
}

interface HeadingProps {
  kind?: string;
  title: string;
  status?: string;
  children?: ReactNode;
}

export function Heading({ kind, title, status, children }: HeadingProps): ReactNode {
  useTitle(`${title} – Ledgerlark`);
  return (
    <header className="heading">
      <div>
        {kind && <small>{kind}</small>}
        <h1>{title}</h1>
      </div>
      {status && <Badge status={status} />}
      <div className="actions">{children}</div>
    </header>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface DialogProps {
  title: string;
  action: string;
  onSubmit(fields: FormData): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Closes once the change is accepted, and shows the refusal otherwise. */
export function FormDialog({ title, action, onSubmit, onClose, children }: DialogProps): ReactNode {
  const { run, error, isBusy } = useSubmission();
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form noValidate onSubmit={(fields) => run(() => onSubmit(fields).then(onClose))}>
        <h2>{title}</h2>
        {children}
        <Refusal error={error} />
        <div className="actions">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {action}
          </button>
        </div>
      </Form>
    </Modal>
  );
}
