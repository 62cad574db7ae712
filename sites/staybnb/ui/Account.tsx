import { CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { State } from '../model.ts';
import { Entry, FormDialog } from './parts.tsx';

type Cards = State['cards'];

export function AddCard({ onAdded, onClose }: { onAdded(cards: Cards): void; onClose(): void }): ReactNode {
  return (
    <FormDialog
      title="Add a card"
      action="Save card"
      onSubmit={(fields) => api<Cards>('POST', 'cards', fields).then(onAdded)}
      onClose={onClose}
    >
      <Entry label="Card number" name="number" inputMode="numeric" autoFocus />
      <div className="entries">
        <Entry label="Expiry date" name="expiry" placeholder="MM/YY" />
        <Entry label="Security code" name="securityCode" inputMode="numeric" />
        <Entry label="ZIP code" name="zip" inputMode="numeric" />
        <Entry label="Nickname" name="nickname" />
      </div>
    </FormDialog>
  );
}

export function Account(): ReactNode {
  const { data, set } = useResource<Cards>('cards');
  const [isAdding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<Cards[number]>();
  return (
    <main className="page">
      <div className="spread">
        <h1>Your cards</h1>
        <button type="button" className="outline" onClick={() => setAdding(true)}>
          Add a card
        </button>
      </div>
      <ul>
        {data?.map((card) => (
          <li key={card.id} className="trip summary">
            <CreditCard size={22} />
            <div>{card.label}</div>
            <button type="button" className="outline" onClick={() => setLeaving(card)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      {isAdding && <AddCard onAdded={set} onClose={() => setAdding(false)} />}
      {leaving && (
        <FormDialog
          title="Remove this card?"
          action="Remove card"
          onSubmit={() => api<Cards>('DELETE', `cards/${leaving.id}`).then(set)}
          onClose={() => setLeaving(undefined)}
        >
          <p>{leaving.label}</p>
        </FormDialog>
      )}
    </main>
  );
}
