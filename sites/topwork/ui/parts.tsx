import { BadgeCheck, MapPin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { capitalized } from '../../kit/common/words.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Person } from '../views.ts';
import { Avatar } from './Avatar.tsx';
import { money } from './format.ts';

export function Heading({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }): ReactNode {
  useTitle(`${title} | Benchhire`);
  return (
    <header className="heading">
      <div>
        <h1>{title}</h1>
        {hint && <p className="muted">{hint}</p>}
      </div>
      <div className="actions">{children}</div>
    </header>
  );
}

export const Problem = ({ error }: { error: string | undefined }): ReactNode => (
  <Refusal error={error} className="problem" />
);

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="notice">
      {children}
    </p>
  );
}

export function Status({ value }: { value: string }): ReactNode {
  return <span className={`status ${value}`}>{capitalized(value)}</span>;
}

export function Skills({ skills }: { skills: string[] }): ReactNode {
  return (
    <ul className="chips">
      {skills.map((skill) => (
        <li key={skill}>{skill}</li>
      ))}
    </ul>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A freelancer at the head of a card, with the card's actions. */
export function Byline({ person, children }: { person: Person; children?: ReactNode }): ReactNode {
  return (
    <div className="byline">
      <Avatar name={person.name} />
      <div className="grow">
        <h3>
          <Link href={`/talent/${person.id}`}>{person.name}</Link>
        </h3>
        <div>{person.headline}</div>
        <div className="meta">
          <span>
            <MapPin size={14} /> {person.country}
          </span>
          <span>
            <BadgeCheck size={14} /> {person.success}% job success
          </span>
          <span>Profile rate {money(person.rateCents)}/hr</span>
        </div>
      </div>
      <div className="actions">{children}</div>
    </div>
  );
}

export function Named({ person }: { person: Person }): ReactNode {
  return (
    <Link href={`/talent/${person.id}`} className="named">
      <Avatar name={person.name} size={32} /> {person.name}
    </Link>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="card empty">Nothing to show here.</p>;
  return (
    <div className="card flush">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface DialogProps {
  title: string;
  action: string;
  work(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A form in a dialog. It closes when its work succeeds, and shows the refusal otherwise. */
export function FormDialog({ title, action, work, onClose, children }: DialogProps): ReactNode {
  const { error, isBusy, run } = useSubmission();
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <Problem error={error} />
      <div className="actions">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="primary" disabled={isBusy} onClick={() => run(() => work().then(onClose))}>
          {action}
        </button>
      </div>
    </Modal>
  );
}

type OpenerProps = Omit<DialogProps, 'onClose'> & { label: string; onOpen?(): void };

/** A button that asks before it acts. */
export function Confirm({ children, ...rest }: OpenerProps): ReactNode {
  return (
    <DialogButton {...rest}>
      <p>{children}</p>
    </DialogButton>
  );
}

export function DialogButton({ label, onOpen, children, ...dialog }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        onClick={() => {
          onOpen?.();
          setOpen(true);
        }}
      >
        {label}
      </button>
      {isOpen && (
        <FormDialog {...dialog} onClose={() => setOpen(false)}>
          {children}
        </FormDialog>
      )}
    </>
  );
}
