import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay, formatTime } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Tracking } from '../tracking.ts';
import { Pending } from './parts.tsx';

export function TrackingPage({ id }: { id: string }): ReactNode {
  const { data, error } = useResource<Tracking>(`orders/${id}/tracking`);
  useTitle(`Tracking ${id} | Parcelwood`);
  if (!data) return <Pending error={error} />;
  return (
    <div className="narrow">
      <p className="crumbs">
        <Link href="/orders">Your orders</Link> › <Link href={`/orders/${id}`}>{id}</Link> › Tracking
      </p>
      <section className="panel stack">
        <h1>Shipped with {data.carrier}</h1>
        <p>
          Tracking number <b className="tracking-number">{data.number}</b>
        </p>
        <ol className="scans">
          {data.scans.map(({ day, time, place, text }) => (
            <li key={text}>
              <b>{text}</b>
              <p className="muted">{`${formatDay(day)} at ${formatTime(time)} · ${place}`}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
