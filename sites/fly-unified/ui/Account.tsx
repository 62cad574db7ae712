import { CreditCard, Pencil, Trash2, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { AccountView, PassengerDetails } from '../model.ts';
import { AddCard } from './AddCard.tsx';
import { NOBODY, PassengerFields } from './PassengerFields.tsx';
import { DeadEnd, FormDialog } from './parts.tsx';
import { nameOf, shell } from './shell.ts';

export function Account(): ReactNode {
  useTitle('Your account | Aerowick');
  const { data, error, set } = useResource<AccountView>('account');
  const [newcomer, setNewcomer] = useState<PassengerDetails & { id?: string }>();
  const [isAddingCard, setAddingCard] = useState(false);
  const [leaving, setLeaving] = useState<{ name: string; path: string }>();
  if (!data) return <DeadEnd message={error} />;

  const removeButton = (name: string, path: string): ReactNode => (
    <button type="button" className="icon" aria-label={`Remove ${name}`} onClick={() => setLeaving({ name, path })}>
      <Trash2 size={16} />
    </button>
  );

  return (
    <div className="wrap page">
      <h1>
        Your account <span className="muted">{shell.user.email}</span>
      </h1>
      <div className="halves">
        <section className="panel stack">
          <h2>Saved travelers</h2>
          {data.travelers.map((traveler, index) => (
            <div key={traveler.id} className="row">
              <UserRound size={20} />
              <b>{nameOf(traveler)}</b>
              <span className="muted">Born {formatDay(traveler.birthDate)}</span>
              <button type="button" className="icon" aria-label="Edit details" onClick={() => setNewcomer(traveler)}>
                <Pencil size={16} />
              </button>
              {index === 0 ? (
                <span className="tag">You</span>
              ) : (
                removeButton(nameOf(traveler), `travelers/${traveler.id}`)
              )}
            </div>
          ))}
          <button type="button" className="link" onClick={() => setNewcomer(NOBODY)}>
            Add a traveler
          </button>
        </section>
        <section className="panel stack">
          <h2>Saved cards</h2>
          {data.cards.map(({ id, label, last4, expires }) => (
            <div key={id} className="row">
              <CreditCard size={20} />
              <b>
                {label} ending in {last4}
              </b>
              <span className="muted">Expires {expires}</span>
              {removeButton(label, `cards/${id}`)}
            </div>
          ))}
          <button type="button" className="link" onClick={() => setAddingCard(true)}>
            Add a card
          </button>
        </section>
      </div>
      {isAddingCard && <AddCard onSaved={set} onClose={() => setAddingCard(false)} />}
      {newcomer && (
        <FormDialog
          title={newcomer.id ? 'Edit a traveler' : 'Add a traveler'}
          action="Save traveler"
          onSubmit={() =>
            api<AccountView>(
              newcomer.id ? 'PUT' : 'POST',
              newcomer.id ? `travelers/${newcomer.id}` : 'travelers',
              newcomer,
            ).then(set)
          }
          onClose={() => setNewcomer(undefined)}
        >
          <PassengerFields value={newcomer} onChange={setNewcomer} />
        </FormDialog>
      )}
      {leaving && (
        <FormDialog
          title={`Remove ${leaving.name}?`}
          action="Remove"
          onSubmit={() => api<AccountView>('DELETE', leaving.path).then(set)}
          onClose={() => setLeaving(undefined)}
        >
          <p>Trips that are already booked stay as they are.</p>
        </FormDialog>
      )}
    </div>
  );
}
