import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import type { Label } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';
import { useWhere } from './mailbox.ts';

interface Props {
  /** Without one, the dialog makes a new label. */
  label?: Label;
  onSaved?(label: Label): unknown;
  onClose(): void;
}

export function LabelDialog({ label, onSaved, onClose }: Props): ReactNode {
  const { box } = useWhere();
  const [, navigate] = useLocation();
  const save = async (fields: FormData): Promise<string> => {
    const path = label ? `labels/${label.id}` : 'labels';
    const saved = await api<Label>(label ? 'PATCH' : 'POST', path, Object.fromEntries(fields));
    await onSaved?.(saved);
    return `Label “${saved.name}” saved.`;
  };
  const remove = async ({ id }: Label): Promise<string> => {
    await api('DELETE', `labels/${id}`);
    if (box === id) navigate('/inbox');
    return 'Label deleted. Its conversations were kept.';
  };

  return (
    <FormDialog
      title={label ? 'Edit label' : 'New label'}
      action={label ? 'Save' : 'Create'}
      save={save}
      removal={label && { action: 'Delete label', run: () => remove(label) }}
      onClose={onClose}
    >
      <label className="field">
        Label name
        <input autoFocus name="name" defaultValue={label?.name} />
      </label>
    </FormDialog>
  );
}
