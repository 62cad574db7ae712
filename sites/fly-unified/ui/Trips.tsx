import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useQuery, useTitle } from '../../kit/ui/routing.tsx';
import type { TripsView } from '../model.ts';
import { Tail } from './art.tsx';
import { DeadEnd } from './parts.tsx';
import { shortDay } from './shell.ts';

const PHASES = { upcoming: 'Upcoming', past: 'Past', canceled: 'Canceled' };

export function Trips(): ReactNode {
  useTitle('My trips | Aerowick');
  const [params, set] = useQuery();
  const { data, error } = useResource<TripsView>(`trips?${params}`);
  if (!data) return <DeadEnd message={error} />;
  const shown = params.get('show') ?? 'upcoming';
  const trips = data.items;

  return (
    <div className="wrap page">
      <div className="spread">
        <h1>My trips</h1>
        <Form className="choice" onSubmit={(form) => set('q', String(form.get('q')))}>
          <input
            className="field finder"
            name="q"
            aria-label="Find a booking"
            placeholder="City, code, traveler, airline or year"
            defaultValue={params.get('q') ?? ''}
          />
          <button type="submit" className="plain">
            Find
          </button>
        </Form>
      </div>
      <div className="tabs">
        {Object.entries(PHASES).map(([id, name]) => (
          <button key={id} type="button" aria-pressed={id === shown} onClick={() => set('show', id)}>
            {name} ({data.counts[id as keyof typeof PHASES]})
          </button>
        ))}
      </div>
      <div className="halves">
        {trips.map(({ id, carrier, city, kind, route, day, lastDay, travelers }) => (
          <article key={id} className="pass">
            <div className="trip">
              <Tail carrier={carrier} />
              <div>
                <h2>
                  <Link href={`/trips/${id}`}>Trip to {city}</Link>
                </h2>
                <p>
                  {shortDay(day)} {lastDay && `to ${shortDay(lastDay)}`}
                </p>
                <small>
                  {route} · {kind} · {counted(travelers, 'traveler')}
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
      <Pager page={data.page} pages={data.pages} buttonClass="plain" />
    </div>
  );
}
