import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { ClassId, Journey, Profile, Quote, WalletEntry } from '../model.ts';
import { PROFILE_NAMES, PROFILES } from './parts.tsx';
import { Car } from './pictures.tsx';

/** The choice of a ride and of how to pay for it. */
export function Checkout({ journey, quote }: { journey: Journey; quote: Quote }): ReactNode {
  const [, navigate] = useLocation();
  const [classId, setClassId] = useState<ClassId>('go');
  const [profile, setProfile] = useState<Profile>('personal');
  const [chosenId, setChosenId] = useState<string>();
  const [note, setNote] = useState('');
  const [expenseCode, setExpenseCode] = useState('');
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
          <button key={id} type="button" role="radio" aria-checked={id === classId} onClick={() => setClassId(id)}>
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
              <button key={name} type="button" aria-pressed={name === profile} onClick={() => setProfile(name)}>
                {PROFILE_NAMES[name]}
              </button>
            ))}
          </div>
          <select
            aria-label="Payment method"
            value={paymentId ?? ''}
            onChange={(event) => setChosenId(event.target.value)}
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
            onChange={(event) => setNote(event.target.value)}
          />
          {profile === 'business' && (
            <input
              aria-label="Expense code"
              placeholder="Expense code"
              value={expenseCode}
              onChange={(event) => setExpenseCode(event.target.value)}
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
