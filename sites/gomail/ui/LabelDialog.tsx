import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Label } from '../model.ts';
import { useMailbox, useWhere } from './mailbox.ts';

interface Props {
  /** Without one, the dialog makes a new label. */
  label?: Label;
  onSaved?(label: Label): unknown;
  onClose(): void;
}

export function LabelDialog({ label, onSaved, onClose }: Props): ReactNode {
  const { refresh, notify } = useMailbox();
  const { box } = useWhere();
  const [, navigate] = useLocation();
  const [name, setName] = useState(label?.name ?? '');
  const { error, isBusy, run } = useSubmission();
  const title = label ? 'Edit label' : 'New label';
  const finish = (notice: string): void => {
    notify(notice);
    refresh();
    onClose();
  };
  const save = async (): Promise<void> => {
    const saved = await api<Label>(label ? 'PATCH' : 'POST', label ? `labels/${label.id}` : 'labels', { name });
    await onSaved?.(saved);
    finish(`Label “${saved.name}” saved.`);
  };
  const remove = async ({ id }: Label): Promise<void> => {
    await api('DELETE', `labels/${id}`);
    if (box === id) navigate('/inbox');
    finish('Label deleted. Its conversations were kept.');
  };

  return (
    <Modal label={title} className="dialog" onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <h2>{title}</h2>
        <label className="field">
          Label name
          <input autoFocus value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Refusal error={error} />
        <footer>
          {label && (
            <button type="button" className="plain danger" onClick={() => run(() => remove(label))}>
              Delete label
            </button>
          )}
          <button type="button" className="plain" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {label ? 'Save' : 'Create'}
          </button>
        </footer>
      </Form>
    </Modal>
  );
}
