import { UserRound } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { ClassId, Journey, Profile, Quote, WalletEntry } from '../model.ts';
import { PROFILE_NAMES, PROFILES } from './parts.tsx';
import { Car } from './pictures.tsx';

interface Choices {
  classId: ClassId;
  profile: Profile;
  chosenId?: string;
  note: string;
  expenseCode: string;
}

const DEFAULTS: Choices = { classId: 'go', profile: 'personal', note: '', expenseCode: '' };

/** Kept with the page's entry in the history, so that a reload has them and the next ride does not. */
function useChoices(): [Choices, (changes: Partial<Choices>) => void] {
  const [choices, setChoices] = useState<Choices>(history.state?.choices ?? DEFAULTS);
  // After each render, since a change of place or time makes a new entry.
  useEffect(() => {
    if (JSON.stringify(history.state?.choices ?? DEFAULTS) !== JSON.stringify(choices))
      history.replaceState({ choices }, '');
  });
  return [choices, (changes) => setChoices({ ...choices, ...changes })];
}

/** The choice of a ride and of how to pay for it. */
export function Checkout({ journey, quote }: { journey: Journey; quote: Quote }): ReactNode {
  const [, navigate] = useLocation();
  const [{ classId, profile, chosenId, note, expenseCode }, choose] = useChoices();
  const { error, isBusy, run } = useSubmission();
  const cards = useResource<WalletEntry[]>('cards').data?.filter((card) => card.profile === profile) ?? [];
  const paymentId = (cards.find(({ id }) => id === chosenId) ?? cards.find(({ isDefault }) => isDefault))?.id;

  const book = () =>
    run(async () => {
      const { id } = await api<{ id: string }>('POST', 'trips', { ...journey, classId, paymentId, note, expenseCode });
      navigate(`/trips/${id}`);
    });

  return (
    <>
      <div className="offers" role="radiogroup" aria-label="Ride class">
        <small>
          {quote.route.miles} mi · about {quote.route.minutes} min{quote.isPeak && ' · rush-hour prices'}
        </small>
        {quote.offers.map(({ id, name, blurb, seats, fareCents, minutesAway }) => (
          <button
            key={id}
            type="button"
            role="radio"
            aria-checked={id === classId}
            onClick={() => choose({ classId: id })}
          >
            <Car classId={id} />
            <span className="grow">
              <strong>Kerbly {name}</strong>{' '}
              <span className="seats">
                <UserRound size={12} /> {seats} seats
              </span>
              <small>{journey.day ? blurb : `${minutesAway} min away · ${blurb}`}</small>
            </span>
            <strong>{formatCents(fareCents)}</strong>
          </button>
        ))}
      </div>
      <div className="pay">
        <div className="row">
          <div className="segments">
            {PROFILES.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === profile}
                onClick={() => choose({ profile: name })}
              >
                {PROFILE_NAMES[name]}
              </button>
            ))}
          </div>
          <select
            aria-label="Payment method"
            value={paymentId ?? ''}
            onChange={(event) => choose({ chosenId: event.target.value })}
          >
            {cards.length === 0 && <option value="">Add a card in Wallet</option>}
            {cards.map((card) => (
              <option key={card.id} value={card.id}>
                {`${card.nickname || card.brand} · ${card.last4}`}
              </option>
            ))}
          </select>
        </div>
        <div className="row">
          <input
            aria-label="Note for the driver"
            placeholder="Note for the driver"
            value={note}
            onChange={(event) => choose({ note: event.target.value })}
          />
          {profile === 'business' && (
            <input
              aria-label="Expense code"
              placeholder="Expense code"
              value={expenseCode}
              onChange={(event) => choose({ expenseCode: event.target.value })}
            />
          )}
        </div>
        <Refusal error={error} />
        <button type="button" className="primary" disabled={isBusy} onClick={book}>
          {journey.day ? 'Reserve' : 'Request'} Kerbly {quote.offers.find(({ id }) => id === classId)?.name}
        </button>
      </div>
    </>
  );
}
