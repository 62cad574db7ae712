import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Diary, ReservationDetails, ReservationView } from '../pages.ts';
import { Guests } from './Guests.tsx';
import { Picture } from './Picture.tsx';
import { Missing, Pager, SearchWithin, Toast } from './parts.tsx';
import { longDay, partyLabel, queryOf, shell, shortDay, useQuery } from './query.ts';

const STATUSES = { confirmed: 'Confirmed', cancelled: 'Canceled', dined: 'Dined' };

export function Reservations(): ReactNode {
  useTitle('My reservations | Tablenook');
  const { values, update } = useQuery();
  const { data, error, reload } = useResource<Diary>(
    `reservations?${queryOf({ q: values.within ?? '', page: values.page ?? '' })}`,
  );
  const [notice, notify] = useNotice();
  if (!data) return <Missing message={error} />;

  const groups = { Upcoming: data.upcoming, 'Past and canceled': data.past.items };
  const onCancelled = (): void => {
    notify('Your reservation has been canceled.');
    reload();
  };
  return (
    <div className="page narrow">
      <h1>My reservations</h1>
      {Object.entries(groups).map(([title, reservations]) => (
        <section key={title}>
          <header className="rule">
            <h2>{title}</h2>
            {title !== 'Upcoming' && <SearchWithin placeholder="Name, occasion, month or year" />}
          </header>
          {reservations.length === 0 && <p className="empty">Nothing here at the moment.</p>}
          {reservations.map((reservation) => (
            <Row key={reservation.id} reservation={reservation} onCancelled={onCancelled} />
          ))}
        </section>
      ))}
      <Pager page={data.past.page} pages={data.past.pages} onTurn={(page) => update({ page })} />
      <Toast notice={notice} />
    </div>
  );
}

export function Receipt({ id }: { id: string }): ReactNode {
  useTitle('Your reservation | Tablenook');
  const { data: reservation, error, reload } = useResource<ReservationDetails>(`reservations/${id}`);
  const { values } = useQuery();
  if (!reservation) return <Missing message={error} />;

  const headlines = {
    confirmed: values.changed ? 'Your reservation has been changed' : 'Your table is booked',
    cancelled: 'This reservation is canceled',
    dined: 'We hope you enjoyed it',
  };
  return (
    <div className="page narrow">
      <div className="receipt">
        <h1>{headlines[reservation.status]}</h1>
        <p className="kicker">Confirmation number</p>
        <p className="number">{reservation.confirmation}</p>
        <p className="quiet">We sent the details to {shell.diner.email}.</p>
      </div>
      <Row reservation={reservation} onCancelled={reload} />
      {reservation.status === 'confirmed' && <Guests reservation={reservation} onChange={reload} />}
    </div>
  );
}

function Row({ reservation, onCancelled }: { reservation: ReservationView; onCancelled(): void }): ReactNode {
  const { id, restaurant, day, time, party, occasion, request, confirmation, status } = reservation;
  const { run, error } = useSubmission();
  const cancel = (): void => {
    if (confirm(`Cancel your table at ${restaurant.name} on ${shortDay(day)} at ${formatTime(time)}?`))
      run(() => api('POST', `reservations/${id}/cancel`, {}).then(onCancelled));
  };
  return (
    <article className={`reservation ${status}`}>
      <Picture of={restaurant} />
      <div>
        <p className="kicker">{`${STATUSES[status]} · ${confirmation}`}</p>
        <h3>
          <Link href={`/r/${restaurant.id}`}>{restaurant.name}</Link>
        </h3>
        <p>{`${longDay(day)} · ${formatTime(time)} · ${partyLabel(party)}`}</p>
        <p className="quiet">{[restaurant.address, occasion, request && `“${request}”`].filter(Boolean).join(' · ')}</p>
        <Refusal error={error} />
      </div>
      <div className="actions">
        {status === 'confirmed' && (
          <>
            {!('guests' in reservation) && (
              <Link className="button" href={`/reservations/${id}`}>
                Details
              </Link>
            )}
            <Link className="button" href={`/reservations/${id}/change`}>
              Change
            </Link>
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </>
        )}
        {status === 'dined' && (
          <Link className="button" href={`/r/${restaurant.id}?tab=reviews`}>
            Review
          </Link>
        )}
        {status !== 'confirmed' && (
          <Link className="button" href={`/r/${restaurant.id}?party=${party}`}>
            Book again
          </Link>
        )}
      </div>
    </article>
  );
}
