import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { daysBetween } from '../../kit/common/dates.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { setup } from '../../kit/ui/setup.ts';

export function ago(day: string): string {
  const days = daysBetween(day, setup.today);
  return ['today', 'yesterday'][days] ?? `${days} days ago`;
}

export function Missing({ message }: { message: string }): ReactNode {
  return (
    <main className="card missing">
      <h1>{message}</h1>
      <Link href="/">Back to your feed</Link>
    </main>
  );
}

interface FormProps {
  className?: string;
  onSubmit(): Promise<unknown>;
  children: ReactNode;
}

/** A form that shows the site's refusal. */
export function ChangeForm({ className, onSubmit, children }: FormProps): ReactNode {
  const { error, isBusy, run } = useSubmission();
  return (
    <Form
      className={className}
      onSubmit={() => {
        if (!isBusy) run(onSubmit);
      }}
    >
      {children}
      <Refusal error={error} className="error" />
    </Form>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </Modal>
  );
}

/** A dialog around one form. It closes once the site has accepted the change. */
export function FormDialog({ verb, onSubmit, children, ...dialog }: DialogProps & FormProps & { verb: string }) {
  return (
    <Dialog {...dialog}>
      <ChangeForm className="fields" onSubmit={() => onSubmit().then(dialog.onClose)}>
        {children}
        <footer>
          <button type="button" className="button" onClick={dialog.onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            {verb}
          </button>
        </footer>
      </ChangeForm>
    </Dialog>
  );
}

export type MenuItems = [name: string, onChoose: () => void][];

export function Menu({ label, items }: { label: string; items: MenuItems }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="anchor">
      <button
        type="button"
        className="button"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
      </button>
      {isOpen && <MenuList items={items} onClose={() => setOpen(false)} />}
    </div>
  );
}

function MenuList({ items, onClose }: { items: MenuItems; onClose(): void }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} className="menu" role="menu" onClick={onClose}>
      {items.map(([name, onChoose]) => (
        <button key={name} type="button" role="menuitem" onClick={onChoose}>
          {name}
        </button>
      ))}
    </div>
  );
}
