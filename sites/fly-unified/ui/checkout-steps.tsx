import { CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AccountView, CabinId, Leg } from '../model.ts';
import { AddCard } from './AddCard.tsx';
import { BagPicker } from './BagPicker.tsx';
import type { Draft } from './draft.ts';
import { NOBODY, PassengerFields } from './PassengerFields.tsx';
import { Field } from './parts.tsx';
import { SeatPicker } from './SeatPicker.tsx';
import { legName, nameOf } from './shell.ts';

export interface StepProps {
  draft: Draft;
  edit(change: Partial<Draft>): void;
  legs: Leg[];
  cabin: CabinId;
  account: AccountView;
  onAccount(account: AccountView): void;
}

export function TravelersStep({ draft: { passengers, email }, edit, account: { travelers } }: StepProps): ReactNode {
  return (
    <>
      {[...passengers.entries()].map(([index, passenger]) => (
        <section key={index} aria-label={`Traveler ${index + 1}`} className="panel stack">
          <div className="spread">
            <h2>Traveler {index + 1}</h2>
            <select
              aria-label="Saved travelers"
              value={travelers.find((saved) => nameOf(saved) === nameOf(passenger))?.id ?? ''}
              onChange={({ target }) => {
                const { firstName, lastName, birthDate } = travelers.find(({ id }) => id === target.value) ?? NOBODY;
                edit({ passengers: passengers.with(index, { firstName, lastName, birthDate }) });
              }}
            >
              <option value="">Choose a saved traveler</option>
              {travelers.map((saved) => (
                <option key={saved.id} value={saved.id}>
                  {nameOf(saved)}
                </option>
              ))}
            </select>
          </div>
          <PassengerFields value={passenger} onChange={(next) => edit({ passengers: passengers.with(index, next) })} />
        </section>
      ))}
      <section className="panel stack">
        <h2>Where to send the confirmation</h2>
        <Field label="Email" type="email" value={email} onText={(text) => edit({ email: text })} />
      </section>
    </>
  );
}

function EachLeg({ legs, children }: { legs: Leg[]; children(leg: Leg, index: number): ReactNode }): ReactNode {
  return legs.map((leg, index) => (
    <section key={leg.flight.id} aria-label={legName(index)} className="panel stack">
      <h2>
        {legName(index)}: {leg.flight.departs.place.city} to {leg.flight.arrives.place.city}
      </h2>
      {children(leg, index)}
    </section>
  ));
}

export function SeatsStep({ draft, edit, legs, cabin }: StepProps): ReactNode {
  return (
    <>
      <p className="muted">Optional: without a choice, you get a seat at check-in. A seat holds on connections too.</p>
      <EachLeg legs={legs}>
        {({ flight, seats, extraBags }, index) => (
          <SeatPicker
            flightId={flight.id}
            cabin={cabin}
            passengers={draft.passengers}
            seats={seats}
            onChange={(next) => edit({ extras: draft.extras.with(index, { seats: next, extraBags }) })}
          />
        )}
      </EachLeg>
    </>
  );
}

export function BagsStep({ draft, edit, legs }: StepProps): ReactNode {
  return (
    <EachLeg legs={legs}>
      {({ fare, seats, extraBags }, index) => (
        <BagPicker
          fare={fare}
          extraBags={extraBags}
          passengers={draft.passengers}
          onChange={(next) => edit({ extras: draft.extras.with(index, { seats, extraBags: next }) })}
        />
      )}
    </EachLeg>
  );
}

export function PaymentStep({ draft, edit, account, onAccount }: StepProps): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <section className="panel stack">
      <h2>Pay with a saved card</h2>
      {account.cards.map(({ id, label, last4, expires }) => (
        <label key={id} className="row">
          <input type="radio" name="card" checked={draft.cardId === id} onChange={() => edit({ cardId: id })} />
          <CreditCard size={20} />
          <b>
            {label} ending in {last4}
          </b>
          <span className="muted">Expires {expires}</span>
        </label>
      ))}
      <button type="button" className="link" onClick={() => setAdding(true)}>
        Add a card
      </button>
      <p className="muted">
        Booking for {draft.passengers.map(nameOf).join(', ')}. Cancel by the end of today for a full refund.
      </p>
      {isAdding && (
        <AddCard
          onClose={() => setAdding(false)}
          onSaved={(next) => {
            onAccount(next);
            edit({ cardId: next.cards.at(-1)?.id ?? '' });
          }}
        />
      )}
    </section>
  );
}
