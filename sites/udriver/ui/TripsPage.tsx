import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { counted } from '../../kit/common/words.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { TripList, TripRow } from '../model.ts';
import { cardName, formatSlot, PROFILE_NAMES, PROFILES, Status, useQuery } from './parts.tsx';
import { Car } from './pictures.tsx';

export function TripsPage(): ReactNode {
  useTitle('Trips | Kerbly');
  const [params, change] = useQuery();
  const { tab = 'upcoming', q = '', profile = '', month = '', page = '1' } = Object.fromEntries(params);
  const query = new URLSearchParams({ tab, q: useDebounced(q, 150), profile, month, page });
  const { data: list, error } = useResource<TripList>(`trips?${query}`);
  const filter = (changes: Record<string, string>): void => change({ ...changes, page: '' }, true);
  const turnTo = (number: number): void => {
    change({ page: String(number) });
    scrollTo(0, 0);
  };

  return (
    <main className="page">
      <h1>Trips</h1>
      <div className="filters">
        <div className="segments" role="tablist">
          {['Upcoming', 'Past'].map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name.toLowerCase() === tab}
              onClick={() => change({ tab: name.toLowerCase(), month: '', page: '' })}
            >
              {name}
            </button>
          ))}
        </div>
        <input
          type="search"
          aria-label="Search trips"
          placeholder="Search by place or confirmation"
          value={q}
          onChange={(event) => filter({ q: event.target.value })}
        />
        <select aria-label="Profile" value={profile} onChange={(event) => filter({ profile: event.target.value })}>
          <option value="">All profiles</option>
          {PROFILES.map((name) => (
            <option key={name} value={name}>
              {PROFILE_NAMES[name]}
            </option>
          ))}
        </select>
        <select aria-label="Month" value={month} onChange={(event) => filter({ month: event.target.value })}>
          <option value="">All months</option>
          {list?.months.map((value) => (
            <option key={value} value={value}>
              {formatDay(`${value}-01`, { month: 'long', year: 'numeric' })}
            </option>
          ))}
        </select>
      </div>
      <Refusal error={error} />
      {list?.total === 0 && <p className="tile muted">No trips match. Try another search or filter.</p>}
      {list?.items.map((trip) => (
        <TripLink key={trip.id} trip={trip} />
      ))}
      {list && list.total > 0 && (
        <nav className="spread" aria-label="Pages">
          <button type="button" disabled={list.page === 1} onClick={() => turnTo(list.page - 1)}>
            Previous
          </button>
          <span className="muted">
            Page {list.page} of {list.pages} · {counted(list.total, 'trip')}
          </span>
          <button type="button" disabled={list.page === list.pages} onClick={() => turnTo(list.page + 1)}>
            Next
          </button>
        </nav>
      )}
    </main>
  );
}

function TripLink({ trip }: { trip: TripRow }): ReactNode {
  return (
    <Link href={`/trips/${trip.id}`} className="tile trip">
      <Car classId={trip.classId} />
      <span className="grow">
        <strong>
          {trip.pickup.name} → {trip.destination.name}
        </strong>
        <small>
          {formatSlot(trip)} · {trip.className} · {PROFILE_NAMES[trip.payment.profile]}, {cardName(trip.payment)}
        </small>
      </span>
      {trip.rating && (
        <span className="given" aria-label={`Rated ${trip.rating}`}>
          <Star size={13} /> {trip.rating}
        </span>
      )}
      <Status status={trip.status} />
      <strong className="amount">{formatCents(trip.totalCents)}</strong>
    </Link>
  );
}
