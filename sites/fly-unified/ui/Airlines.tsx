import type { ReactNode } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { AirlineView } from '../model.ts';
import { Tail } from './art.tsx';
import { FareCard } from './FareCard.tsx';
import { shell } from './shell.ts';
import { CHECK_IN_DAYS, CHILD_PERCENT } from './terms.ts';

export function Airlines(): ReactNode {
  useTitle('Airlines and fares | Aerowick');
  const { data } = useResource<AirlineView[]>('airlines');
  return (
    <div className="wrap page">
      <h1>Three fares, the same on every airline</h1>
      <div className="fares">
        {Object.values(shell.fares).map((terms) => (
          <FareCard key={terms.id} terms={terms} />
        ))}
      </div>
      <p className="muted">
        Fees are for each traveler and direction. A change also settles the difference in fare. Any booking is refunded
        in full on the day that it was made. A child under 12 who is searched for as one pays {CHILD_PERCENT}% of the
        fare, and an infant under 2 flies free on a lap. Check-in opens {CHECK_IN_DAYS} days before a flight.
      </p>
      <h2>What travelers say</h2>
      <div className="halves">
        {data?.map((airline) => (
          <section key={airline.id} className="panel stack">
            <div className="row">
              <Tail carrier={airline} />
              <b>{airline.name}</b>
              <span className="tag">{airline.rating.toFixed(1)} of 5</span>
            </div>
            {airline.reviews.map(({ id, author, stars, text }) => (
              <p key={id}>
                {text}
                <small>
                  {author} · {stars} of 5
                </small>
              </p>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
