import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { AccountView } from '../model.ts';
import { Field, FormDialog } from './parts.tsx';

export function AddCard({ onSaved, onClose }: { onSaved(account: AccountView): void; onClose(): void }): ReactNode {
  const [card, setCard] = useState({ label: '', number: '', expires: '', code: '' });
  const bind = (key: keyof typeof card) => ({
    value: card[key],
    onText: (text: string) => setCard({ ...card, [key]: text }),
  });
  const save = () => api<AccountView>('POST', 'cards', card).then(onSaved);
  return (
    <FormDialog title="Add a card" action="Save card" onSubmit={save} onClose={onClose}>
      <Field label="Card number" inputMode="numeric" {...bind('number')} />
      <div className="fields">
        <Field label="Expiry date" placeholder="MM/YY" {...bind('expires')} />
        <Field label="Security code" inputMode="numeric" {...bind('code')} />
        <Field label="Nickname" {...bind('label')} />
      </div>
    </FormDialog>
  );
}
