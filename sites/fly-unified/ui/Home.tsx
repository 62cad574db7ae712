import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { HomeView } from '../model.ts';
import { Postcard, Sunrise } from './art.tsx';
import { SearchForm } from './SearchForm.tsx';
import { dollars, queryOf, shortDay } from './shell.ts';

export function Home(): ReactNode {
  useTitle('Aerowick: compare and book flights');
  const { data } = useResource<HomeView>('home');
  return (
    <>
      <div className="hero">
        <Sunrise />
        <div className="wrap">
          <h1>Wake up somewhere else.</h1>
          <p>Six airlines in one search. Change your mind on the day you book, and pay nothing.</p>
          <SearchForm />
        </div>
      </div>
      {data && (
        <div className="wrap page">
          {data.searches.length > 0 && (
            <nav className="recent" aria-label="Recent searches">
              {data.searches.map(({ from, to, date, cabin }) => (
                <Link key={from + to} href={`/flights?${queryOf({ from, to, depart: date, cabin })}`}>
                  <History size={14} /> {from} to {to} · {shortDay(date)}
                </Link>
              ))}
            </nav>
          )}
          <h2>Worth the early alarm, from {data.origin.city}</h2>
          <div className="deals">
            {data.deals.map(({ place, day, cents }) => (
              <Link
                key={place.code}
                href={`/flights?${queryOf({ from: data.origin.code, to: place.code, depart: day })}`}
              >
                <Postcard code={place.code} />
                <div className="spread">
                  <span>
                    <b>{place.city}</b>
                    <small>One way · {shortDay(day)}</small>
                  </span>
                  <strong>{dollars(cents)}</strong>
                </div>
              </Link>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
