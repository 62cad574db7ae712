import { Plane } from 'lucide-react';
import type { ReactNode } from 'react';
import { daysBetween, formatTime } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import type { Flight } from '../model.ts';
import { Tail } from './art.tsx';
import { duration, placeLabel, shortDay } from './shell.ts';

export function FlightLine({ flight }: { flight: Flight }): ReactNode {
  const { carrier, departs, arrives, segments, stops } = flight;
  const days = daysBetween(departs.day, arrives.day);
  const via = segments.slice(1).map((segment) => segment.departs.place.code);
  return (
    <div className="flight-line">
      <Tail carrier={carrier} />
      <div>
        <b className="carrier">{carrier.name}</b>
        <small>Flight {segments.map(({ number }) => number.split(' ')[1]).join(', ')}</small>
      </div>
      <div>
        <time>{formatTime(departs.time)}</time>
        <small>{departs.place.code}</small>
      </div>
      <div className="path">
        <small>{duration(flight.minutes)}</small>
        <span>
          <Plane size={14} />
        </span>
        <small className={stops ? undefined : 'good'}>
          {stops ? `${counted(stops, 'stop')} · ${via.join(', ')}` : 'Nonstop'}
        </small>
      </div>
      <div>
        <time>{formatTime(arrives.time)}</time>
        {days !== 0 && <sup title={`Arrives ${shortDay(arrives.day)}`}>{days > 0 ? `+${days}` : days}</sup>}
        <small>{arrives.place.code}</small>
      </div>
    </div>
  );
}

export function Segments({ flight }: { flight: Flight }): ReactNode {
  return (
    <ol className="segments">
      {flight.segments.map(({ number, departs, arrives, minutes, layoverMinutes }) => (
        <li key={departs.place.code}>
          <b>{number}</b> {placeLabel(departs.place)} {formatTime(departs.time)} to {placeLabel(arrives.place)}{' '}
          {formatTime(arrives.time)} · {duration(minutes)}
          {layoverMinutes > 0 && (
            <small>
              {duration(layoverMinutes)} to change planes at {arrives.place.name}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}
