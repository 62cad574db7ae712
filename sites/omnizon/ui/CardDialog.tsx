import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { FormDialog } from './FormDialog.tsx';
import { Field } from './parts.tsx';

export function CardDialog({ onSaved, onClose }: { onSaved(id: string): void; onClose(): void }): ReactNode {
  const save = (fields: object): Promise<void> =>
    api<{ id: string }>('POST', 'cards', fields).then(({ id }) => onSaved(id));
  const input = (name: string, label: string): ReactNode => (
    <Field label={label}>
      <input name={name} autoComplete="off" />
    </Field>
  );
  return (
    <FormDialog title="New card" action="Save card" onSubmit={save} onClose={onClose}>
      {input('number', 'Card number')}
      <div className="row">
        {input('expiry', 'Expiry (MM/YY)')}
        {input('securityCode', 'Security code')}
        {input('zip', 'Billing ZIP')}
      </div>
    </FormDialog>
  );
}
