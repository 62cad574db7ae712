import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { HomeView } from '../views.ts';
import { Calculator } from './Calculator.tsx';
import { ContactAgent } from './ContactAgent.tsx';
import { dollars } from './format.ts';
import { Gallery } from './Gallery.tsx';
import { SaveButton, Size } from './HomeCard.tsx';
import { Missing } from './Missing.tsx';
import { RequestTour } from './RequestTour.tsx';

const GRADES = { Elementary: 'K–5', Middle: '6–8', High: '9–12' };

export function Details({ id }: { id: string }): ReactNode {
  const { data: home, error, reload } = useResource<HomeView>(`homes/${id}`);
  const [dialog, setDialog] = useState<'tour' | 'contact'>();
  useTitle(home && `${home.address} | Hearthmap`);
  if (!home) return error && <Missing message={error} />;

  const close = (): void => setDialog(undefined);
  return (
    <main className="page details">
      <p className="crumbs">
        <Link href={`/city/${home.cityId}`}>Homes in {home.cityName}</Link> / {home.neighborhood}
      </p>
      <Gallery home={home} />
      <div>
        <header className="spread">
          <div>
            <p className="price">{dollars(home.priceCents)}</p>
            <h1>{home.address}</h1>
            <Size home={home} />
          </div>
          <SaveButton home={home} onSaved={reload} />
        </header>
        <section>
          <h2>About this home</h2>
          {home.description.map((paragraph) => (
            <p key={paragraph} className="prose">
              {paragraph}
            </p>
          ))}
        </section>
        <Facts home={home} />
        <PriceHistory home={home} />
        <Calculator homeId={id} />
        <section>
          <h2>Assigned schools</h2>
          {home.schools.map(({ name, level, rating }) => (
            <div key={name} className="school">
              <span className="rating">{rating}/10</span>
              <div>
                <strong>{name}</strong>
                <p className="muted">Public · Grades {GRADES[level]}</p>
              </div>
            </div>
          ))}
        </section>
      </div>
      <aside className="panel stack">
        {home.isPending ? (
          <p className="notice">Sale pending. This home is under contract, and is no longer being shown.</p>
        ) : (
          <button type="button" className="primary" onClick={() => setDialog('tour')}>
            Request a tour
          </button>
        )}
        <button type="button" onClick={() => setDialog('contact')}>
          Contact agent
        </button>
        <div>
          <p className="muted">Listed by</p>
          <strong>{home.agent.name}</strong>
          <p>{home.agent.brokerage}</p>
          <p>{home.agent.phone}</p>
        </div>
      </aside>
      {dialog === 'tour' && <RequestTour home={home} onClose={close} />}
      {dialog === 'contact' && <ContactAgent home={home} onClose={close} />}
    </main>
  );
}

function Facts({ home }: { home: HomeView }): ReactNode {
  const facts = {
    Status: home.isPending ? 'Pending' : 'For sale',
    Type: home.type,
    'Year built': home.yearBuilt,
    'Price per sq ft': dollars(home.priceCents / home.sqft),
    'HOA fee': home.hoaCents ? `${dollars(home.hoaCents)} a month` : 'None',
    'On Hearthmap': `${home.daysListed} days`,
  };
  return (
    <section>
      <h2>Facts and features</h2>
      <dl className="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul className="row features">
        {home.features.map((feature) => (
          <li key={feature}>{feature}</li>
        ))}
      </ul>
    </section>
  );
}

function PriceHistory({ home }: { home: HomeView }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <section>
      <h2>Price history</h2>
      <table>
        <thead>
          <tr>
            <th>Date</th>
            <th>Event</th>
            <th>Price</th>
          </tr>
        </thead>
        <tbody>
          {home.history.slice(0, isWhole ? undefined : 2).map(({ day, event, priceCents }) => (
            <tr key={day}>
              <td>{formatDay(day)}</td>
              <td>{event}</td>
              <td>{dollars(priceCents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" className="plain" onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Show less' : 'Show full history'}
      </button>
    </section>
  );
}
