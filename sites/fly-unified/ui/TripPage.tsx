import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Leg, TripView } from '../model.ts';
import { FlightLine, Segments } from './Itinerary.tsx';
import { DeadEnd } from './parts.tsx';
import { chargesOf, Receipt } from './Receipt.tsx';
import { legName, nameOf, shell } from './shell.ts';
import { BagsDialog, CancelDialog, SeatsDialog } from './trip-dialogs.tsx';

const NEWS = new Map([
  ['booked', 'You’re booked.'],
  ['changed', 'Your flight has been changed.'],
  ['saved', 'Your changes are saved.'],
]);

export function TripPage({ id }: { id: string }): ReactNode {
  useTitle(`Trip ${id} | Aerowick`);
  const [params, setParams] = useSearchParams();
  const { data: trip, error, set } = useResource<TripView>(`trips/${id}`);
  const [isCanceling, setCanceling] = useState(false);
  if (!trip) return <DeadEnd message={error} />;
  const news = NEWS.get(params.get('done') ?? '');
  const onSaved = (next: TripView): void => {
    set(next);
    setParams({ done: 'saved' }, { replace: true });
    scrollTo(0, 0);
  };

  return (
    <div className="wrap page">
      <div className="spread">
        <h1>Trip to {trip.legs[0]?.flight.arrives.place.city}</h1>
        <Link href="/trips">All trips</Link>
      </div>
      {(trip.phase === 'canceled' || news) && (
        <p role="status" className="news">
          {trip.phase === 'canceled'
            ? `This trip is canceled. We refunded ${formatCents(trip.refundedCents)} to your card.`
            : `${news} We sent the itinerary to ${trip.email}.`}
        </p>
      )}
      <div className="with-summary">
        <div className="stack">
          {trip.legs.map((leg, index) => (
            <LegPanel key={leg.flight.id} {...{ trip, leg, index, onSaved }} />
          ))}
        </div>
        <aside className="ticket">
          <div className="coupon">
            <small>Confirmation code</small>
            <code>{trip.id}</code>
            <span className="barcode" />
          </div>
          <Receipt charges={[...chargesOf(trip.legs, trip.passengers.length), ['Change fees', trip.changeFeesCents]]} />
          <small>
            Booked {formatDay(trip.bookedOn)} with {trip.card.label} ending in {trip.card.last4}
          </small>
          {trip.phase === 'upcoming' && (
            <button type="button" className="plain danger" onClick={() => setCanceling(true)}>
              Cancel trip
            </button>
          )}
        </aside>
      </div>
      {isCanceling && <CancelDialog trip={trip} onSaved={onSaved} onClose={() => setCanceling(false)} />}
    </div>
  );
}

function LegPanel(props: { trip: TripView; leg: Leg; index: number; onSaved(trip: TripView): void }): ReactNode {
  const { trip, leg, index } = props;
  const [editing, setEditing] = useState<'seats' | 'bags'>();
  const terms = shell.fares[leg.fare];
  const Dialog = editing && { seats: SeatsDialog, bags: BagsDialog }[editing];
  return (
    <section aria-label={legName(index)} className="panel stack">
      <div className="spread">
        <h2>
          {legName(index)} · {formatDay(leg.flight.departs.day, { dateStyle: 'full' })}
        </h2>
        <span className="tag">
          {shell.cabins[trip.cabin]} {terms.name}
        </span>
      </div>
      <FlightLine flight={leg.flight} />
      {leg.flight.stops > 0 && <Segments flight={leg.flight} />}
      {[...trip.passengers.entries()].map(([place, passenger]) => (
        <div key={place} className="row">
          <b>{nameOf(passenger)}</b>
          <span>Seat {leg.seats[place]?.id ?? 'given at check-in'}</span>
          <span>{counted(terms.bags + (leg.extraBags[place] ?? 0), 'checked bag')}</span>
        </div>
      ))}
      {trip.phase === 'upcoming' && (
        <div className="actions">
          {terms.changeCents === null ? (
            <span className="muted">A {terms.name} fare cannot move to another flight.</span>
          ) : (
            <Link className="plain" href={`/trips/${trip.id}/change/${index}`}>
              Change flight
            </Link>
          )}
          {(['seats', 'bags'] as const).map((what) => (
            <button key={what} type="button" className="plain" onClick={() => setEditing(what)}>
              Change {what}
            </button>
          ))}
        </div>
      )}
      {Dialog && <Dialog {...props} onClose={() => setEditing(undefined)} />}
    </section>
  );
}
