import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { TripSummary } from '../model.ts';
import { Tail } from './art.tsx';
import { DeadEnd } from './parts.tsx';
import { shortDay } from './shell.ts';

const PHASES = { upcoming: 'Upcoming', past: 'Past', canceled: 'Canceled' };

export function Trips(): ReactNode {
  useTitle('My trips | Aerowick');
  const [params, setParams] = useSearchParams();
  const { data, error } = useResource<TripSummary[]>('trips');
  if (!data) return <DeadEnd message={error} />;
  const shown = params.get('show') ?? 'upcoming';
  const trips = data.filter(({ phase }) => phase === shown);

  return (
    <div className="wrap page">
      <h1>My trips</h1>
      <div className="tabs">
        {Object.entries(PHASES).map(([id, name]) => (
          <button key={id} type="button" aria-pressed={id === shown} onClick={() => setParams({ show: id })}>
            {name} ({data.filter(({ phase }) => phase === id).length})
          </button>
        ))}
      </div>
      <div className="halves">
        {trips.map(({ id, flight: { departs, arrives, carrier }, returnDay, travelers }) => (
          <article key={id} className="pass">
            <div className="trip">
              <Tail carrier={carrier} />
              <div>
                <h2>
                  <Link href={`/trips/${id}`}>Trip to {arrives.place.city}</Link>
                </h2>
                <p>
                  {shortDay(departs.day)} {returnDay && `to ${shortDay(returnDay)}`}
                </p>
                <small>
                  {departs.place.code} to {arrives.place.code} · {returnDay ? 'Round trip' : 'One way'} ·{' '}
                  {counted(travelers, 'traveler')}
                </small>
              </div>
            </div>
            <div className="stub">
              <span>
                <small>Confirmation</small>
                <code>{id}</code>
              </span>
              <span className="barcode" />
            </div>
          </article>
        ))}
      </div>
      {trips.length === 0 && <p className="panel empty">No trips here.</p>}
    </div>
  );
}
