import { type ReactNode, useState } from 'react';
import { messageOf } from '../../kit/ui/api.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { SendForm } from '../../kit/ui/SendForm.tsx';

interface Action {
  label: string;
  run(): Promise<void>;
}

interface Props {
  title: string;
  subject: string;
  submit: Action;
  other?: Action;
  onClose(): void;
  children: ReactNode;
}

/** Closes once an action has gone through, and shows why if it was refused. */
export function FormDialog({ title, subject, submit, other, onClose, children }: Props): ReactNode {
  const [error, setError] = useState<string>();
  const perform = ({ run }: Action): Promise<void> => run().then(onClose, (failure) => setError(messageOf(failure)));
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <SendForm noValidate onSubmit={() => perform(submit)}>
        <header>
          <h1>{title}</h1>
          <small>{subject}</small>
        </header>
        {children}
        {error && <p role="alert">{error}</p>}
        <footer>
          {other && (
            <button type="button" className="button other" onClick={() => perform(other)}>
              {other.label}
            </button>
          )}
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            {submit.label}
          </button>
        </footer>
      </SendForm>
    </Modal>
  );
}
