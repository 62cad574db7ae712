import { type ReactNode, useState } from 'react';
import { messageOf } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { Modal } from '../../kit/ui/Modal.tsx';
import { SendForm } from '../../kit/ui/SendForm.tsx';

interface Props {
  title: string;
  action: string;
  /** Gets the fields by name. The dialog closes when it resolves, and shows the message when it throws. */
  onSubmit(fields: object): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, action, onSubmit, onClose, children }: Props): ReactNode {
  const [error, setError] = useState<string>();
  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <SendForm
        onSubmit={(fields) =>
          onSubmit(Object.fromEntries(fields)).then(onClose, (refusal: unknown) => setError(messageOf(refusal)))
        }
      >
        <h2>{title}</h2>
        {children}
        <Refusal error={error} className="down" />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            {action}
          </button>
        </div>
      </SendForm>
    </Modal>
  );
}
