import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { TripView } from '../model.ts';
import { CityMap } from './CityMap.tsx';
import { Feedback } from './Feedback.tsx';
import { PlaceLine } from './PlaceField.tsx';
import { cardName, FormDialog, formatSlot, PROFILE_NAMES, Status } from './parts.tsx';
import { Car } from './pictures.tsx';

const RECEIPT_FORMATS = { txt: 'Text receipt', csv: 'CSV receipt' };

export function TripPage({ id }: { id: string }): ReactNode {
  useTitle('Trip details | Kerbly');
  const { data: trip, error, set } = useResource<TripView>(`trips/${id}`);
  return (
    <main className="stage">
      <CityMap pickup={trip?.pickup} destination={trip?.destination} route={trip?.route.points} />
      <section className="panel padded">
        <Refusal error={error} />
        {trip && <Details trip={trip} onChange={set} />}
      </section>
    </main>
  );
}

function Details({ trip, onChange }: { trip: TripView; onChange(trip: TripView): void }): ReactNode {
  const [isCancelling, setCancelling] = useState(false);
  const { id, status, pickup, destination, driver, payment, route } = trip;
  const isUpcoming = status === 'reserved' || status === 'requested';
  const facts = {
    Confirmation: trip.confirmation,
    Ride: `Kerbly ${trip.className} · ${route.miles} mi · ${route.minutes} min`,
    Payment: `${PROFILE_NAMES[payment.profile]}, ${cardName(payment)}`,
    'Expense code': trip.expenseCode,
    Note: trip.note,
    [isUpcoming ? 'Fare' : 'Total charged']: formatCents(trip.totalCents),
  };

  return (
    <>
      <div className="spread">
        <Link href={isUpcoming ? '/trips' : '/trips?tab=past'}>← {isUpcoming ? 'Upcoming' : 'Past'} trips</Link>
        <Status status={status} />
      </div>
      <h2>{formatSlot(trip)}</h2>
      <ol className="stops" aria-label="Pickup and destination">
        {[pickup, destination].map((place) => (
          <li key={place.id}>
            <PlaceLine place={place} />
          </li>
        ))}
      </ol>
      <div className="tile">
        <Car classId={trip.classId} />
        <span className="grow">
          <strong>{driver ? `${driver.name} · ${driver.stars.toFixed(2)} ★` : 'No driver assigned'}</strong>
          {driver && <small>{`${driver.car} · ${driver.plate}`}</small>}
          {status === 'reserved' && <small>We match you 20 minutes before pickup.</small>}
        </span>
      </div>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {status === 'completed' && <Feedback trip={trip} onChange={onChange} />}
      {(status === 'completed' || status === 'no-show') && (
        <div className="row">
          {Object.entries(RECEIPT_FORMATS).map(([format, name]) => (
            <a key={format} className="button" download href={`${setup.base}api/trips/${id}/receipt/${format}`}>
              <Download size={15} /> {name}
            </a>
          ))}
        </div>
      )}
      {isUpcoming ? (
        <button type="button" className="danger" onClick={() => setCancelling(true)}>
          Cancel ride
        </button>
      ) : (
        <Link className="button" href={`/?from=${pickup.id}&to=${destination.id}`}>
          Book this route again
        </Link>
      )}
      {isCancelling && (
        <FormDialog
          title="Cancel this ride?"
          action="Yes, cancel"
          dismissal="Keep ride"
          onSubmit={() => api<TripView>('POST', `trips/${id}/cancel`, {}).then(onChange)}
          onClose={() => setCancelling(false)}
        >
          <p className="muted">
            {formatSlot(trip)}, to {destination.name}. Cancelling before pickup is free.
          </p>
        </FormDialog>
      )}
    </>
  );
}
