import type { ReactNode } from 'react';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { useMailbox } from './mailbox.ts';

interface Props {
  title: string;
  action: string;
  /** Each resolves with the notice to show, if there is one. */
  save(fields: FormData): Promise<string | undefined>;
  removal?: { action: string; run(): Promise<string> };
  onClose(): void;
  children: ReactNode;
}

/** It closes when its work succeeds, and shows the refusal otherwise. */
export function FormDialog({ title, action, save, removal, onClose, children }: Props): ReactNode {
  const { refresh, notify } = useMailbox();
  const { error, isBusy, run } = useSubmission();
  const finish = (work: () => Promise<string | undefined>): void =>
    run(async () => {
      const notice = await work();
      onClose();
      if (!notice) return;
      notify(notice);
      refresh();
    });

  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form onSubmit={(fields) => finish(() => save(fields))}>
        <h2>{title}</h2>
        <div className="fields">{children}</div>
        <Refusal error={error} />
        <footer>
          {removal && (
            <button type="button" className="plain danger" onClick={() => finish(removal.run)}>
              {removal.action}
            </button>
          )}
          <button type="button" className="plain" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {action}
          </button>
        </footer>
      </Form>
    </Modal>
  );
}
