import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { addDays, formatDay } from '../../kit/common/dates.ts';
import type { Paged } from '../../kit/lists.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Occurrence } from '../model.ts';
import { AGENDA_DAYS, useDayloom, useFresh } from './context.ts';
import { EventButton } from './EventButton.tsx';
import { periodName } from './Header.tsx';
import { hoursOf } from './time.ts';

export function SearchPage(): ReactNode {
  const { calendars } = useDayloom();
  const [params, setParams] = useSearchParams();
  const { data, error } = useFresh<Paged<Occurrence>>(`search?${params}`);
  const query = params.get('q');
  useTitle('Search | Dayloom');
  const refine = (name: string, value: string | number): void =>
    setParams({ ...Object.fromEntries(params), page: '1', [name]: String(value) });

  return (
    <div className="sheet">
      <header className="row">
        <h1>{query ? `Results for “${query}”` : 'All events'}</h1>
        <select
          aria-label="When"
          value={params.get('when') ?? ''}
          onChange={({ target }) => refine('when', target.value)}
        >
          <option value="">Past and upcoming</option>
          <option value="upcoming">Next 12 months</option>
          <option value="past">Past 12 months</option>
        </select>
        <select
          aria-label="In calendar"
          value={params.get('calendar') ?? ''}
          onChange={({ target }) => refine('calendar', target.value)}
        >
          <option value="">All calendars</option>
          {calendars.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </header>
      <Refusal error={error} />
      {data && <Agenda events={data.items} whenEmpty="No events match. Try fewer words or another calendar." />}
      {data && data.pages > 1 && (
        <footer className="buttons">
          <small>
            {data.total} events · page {data.page} of {data.pages}
          </small>
          <button
            type="button"
            className="pill"
            disabled={data.page === 1}
            onClick={() => refine('page', data.page - 1)}
          >
            Previous
          </button>
          <button
            type="button"
            className="pill"
            disabled={data.page === data.pages}
            onClick={() => refine('page', data.page + 1)}
          >
            Next
          </button>
        </footer>
      )}
    </div>
  );
}

export function InvitationsPage(): ReactNode {
  const { data, error } = useFresh<Occurrence[]>('invitations');
  useTitle('Invitations | Dayloom');
  return (
    <div className="sheet">
      <h1>Waiting for your answer</h1>
      <Refusal error={error} />
      {data && <Agenda events={data} whenEmpty="You have answered every invitation." />}
    </div>
  );
}

export function AgendaPage(): ReactNode {
  const { date } = useDayloom();
  const { data, error } = useFresh<Occurrence[]>(`events?from=${date}&to=${addDays(date, AGENDA_DAYS - 1)}`);
  useTitle(`${periodName('agenda', date)} | Dayloom`);
  return (
    <div className="sheet">
      <Refusal error={error} />
      {data && <Agenda events={data} whenEmpty="Nothing is planned for these two weeks." />}
    </div>
  );
}

function Agenda({ events, whenEmpty }: { events: Occurrence[]; whenEmpty: string }): ReactNode {
  if (events.length === 0) return <p className="empty">{whenEmpty}</p>;
  return (
    <div>
      {events.map((event) => (
        <EventButton key={event.id + event.on} event={event} className="agenda">
          <span>{formatDay(event.date, { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' })}</span>{' '}
          <span>{hoursOf(event)}</span> <b>{event.title}</b> <small>{event.location}</small>
        </EventButton>
      ))}
    </div>
  );
}
