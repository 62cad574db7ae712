import { type ReactNode, useState } from 'react';
import type { Paged } from '../../kit/lists.ts';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { TripView } from '../model.ts';
import { goTo, linkTo } from './address.ts';
import { dateRange, dollars, party } from './format.ts';
import { DialogTitle, Pages, Photo, Problem } from './parts.tsx';

export const STATUS_NAMES = { confirmed: 'Confirmed', requested: 'Waiting for the host', cancelled: 'Cancelled' };

export function Trips({ bookedId }: { bookedId: string }): ReactNode {
  const trips = useResource<TripView[]>('bookings');
  const [toCancel, setToCancel] = useState<TripView>();
  const booked = trips.data?.find(({ id, status }) => id === bookedId && status !== 'cancelled');

  return (
    <main className="page">
      <Heading isPast={false} />
      {booked && (
        <p role="status" className="success">
          {booked.status === 'confirmed' ? 'You are booked at' : 'Your request went to'} {booked.stay.title}. Your
          reference is {booked.id}.
        </p>
      )}
      {trips.data?.map((trip) => (
        <TripRow key={trip.id} trip={trip}>
          {trip.status !== 'cancelled' && (
            <button type="button" className="outline" onClick={() => setToCancel(trip)}>
              Cancel reservation
            </button>
          )}
        </TripRow>
      ))}
      {toCancel && <CancelDialog trip={toCancel} onCancelled={trips.set} onClose={() => setToCancel(undefined)} />}
    </main>
  );
}

export function PastTrips({ page }: { page: number }): ReactNode {
  const { data } = useResource<Paged<TripView>>(`past?page=${page}`);
  return (
    <main className="page">
      <Heading isPast />
      {data?.items.map((trip) => (
        <TripRow key={trip.id} trip={trip} />
      ))}
      {data && <Pages {...data} onTurn={(next) => goTo('past', { page: next })} />}
    </main>
  );
}

function Heading({ isPast }: { isPast: boolean }): ReactNode {
  return (
    <div className="spread">
      <h1>Your trips</h1>
      <div className="tabs">
        <a href="#trips" aria-current={!isPast}>
          Upcoming
        </a>
        <a href="#past" aria-current={isPast}>
          Past
        </a>
      </div>
    </div>
  );
}

function TripRow({ trip, children }: { trip: TripView; children?: ReactNode }): ReactNode {
  return (
    <article className="trip summary">
      <Photo stay={trip.stay} />
      <div>
        <span className={`status ${trip.status}`}>{STATUS_NAMES[trip.status]}</span>
        <h3>
          <a href={linkTo(`stay/${trip.listingId}`)}>{trip.stay.title}</a>
        </h3>
        <p>
          {trip.stay.place} · {dateRange(trip)} · {party(trip)}
        </p>
        <p className="soft">
          Reference {trip.id} · Total {dollars(trip.total)}{' '}
          {trip.refund !== undefined && `· Refunded ${dollars(trip.refund)} `}
          {trip.note && `· Your note: ${trip.note}`}
        </p>
      </div>
      <a className="outline" href={`#trip/${trip.id}`}>
        Details
      </a>
      {children}
    </article>
  );
}

interface CancelProps {
  trip: TripView;
  onCancelled(trips: TripView[]): void;
  onClose(): void;
}

export function CancelDialog({ trip, onCancelled, onClose }: CancelProps): ReactNode {
  const refund = useResource<number>(`bookings/${trip.id}/refund`);
  const [refusal, setRefusal] = useState<string>();
  const cancel = (): Promise<void> =>
    api<TripView[]>('POST', `bookings/${trip.id}/cancel`)
      .then(onCancelled)
      .then(onClose, (problem: unknown) => setRefusal(messageOf(problem)));

  return (
    <Modal label="Cancel reservation" className="dialog" onClose={onClose}>
      <DialogTitle title="Cancel this reservation?" onClose={onClose} />
      <section>
        <h3>{trip.stay.title}</h3>
        <p className="soft">{dateRange(trip)}</p>
        {refund.data !== undefined && (
          <p>
            {trip.status === 'confirmed'
              ? `We will refund ${dollars(refund.data)} of the ${dollars(trip.total)} that you paid.`
              : 'You have not been charged.'}{' '}
            This cannot be undone.
          </p>
        )}
        <Problem error={refusal ?? refund.error} />
      </section>
      <footer className="spread">
        <button type="button" className="plain" onClick={onClose}>
          Keep it
        </button>
        <button type="button" className="primary" onClick={cancel}>
          Yes, cancel
        </button>
      </footer>
    </Modal>
  );
}
