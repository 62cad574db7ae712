import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { FareId, ResultsView } from '../model.ts';
import { FareCard } from './FareCard.tsx';
import { FlightList, resultsPath } from './FlightList.tsx';
import { FlightLine, Segments } from './Itinerary.tsx';
import { DeadEnd } from './parts.tsx';
import { SearchForm } from './SearchForm.tsx';
import { dollars, legName, partyIn, placeLabel, queryOf, shell, shortDay } from './shell.ts';

export function Results(): ReactNode {
  const [params] = useSearchParams();
  // Each direction starts with a list of its own.
  return <Direction key={params.get('out')} params={params} />;
}

function Direction({ params }: { params: URLSearchParams }): ReactNode {
  const [, navigate] = useLocation();
  const [openId, setOpenId] = useState<string>();
  const address = Object.fromEntries(params);
  const { from = '', to = '', depart = '', back = '', out, outFare } = address;
  const { cabin, travelers } = partyIn(params);
  const search = out ? { from: to, to: from, date: back } : { from, to, date: depart };
  const { data, error } = useResource<ResultsView>(resultsPath({ ...search, cabin }, params));
  useTitle(`${search.from} to ${search.to} | Aerowick`);
  if (!data) return <DeadEnd message={error} />;

  const choose = (id: string, fare: FareId): void => {
    if (back && !out) {
      navigate(`/flights?${queryOf({ ...address, page: '', out: id, outFare: fare })}`);
      scrollTo(0, 0);
      return;
    }
    const [flights, fares] = out ? [`${out},${id}`, `${outFare},${fare}`] : [id, fare];
    navigate(`/checkout/travelers?${queryOf({ flights, fares, cabin, travelers })}`);
  };
  const [origin, destination] = out ? [data.to, data.from] : [data.from, data.to];
  const dates = out ? { depart: isDay(depart) ? depart : '', back: data.date } : { depart: data.date, back };
  const initial = {
    from: placeLabel(origin),
    to: placeLabel(destination),
    depart: dates.depart,
    back: isDay(dates.back) ? dates.back : '',
    isRound: Boolean(back),
    travelers,
    cabin,
  };

  return (
    <>
      <div className="band">
        <div className="wrap">
          <SearchForm key={JSON.stringify(initial)} initial={initial} />
        </div>
      </div>
      <div className="wrap page">
        <div className="spread">
          <h1>
            {back && `${legName(out ? 1 : 0)}: `}
            {placeLabel(data.from)} to {placeLabel(data.to)} <span className="muted">{shortDay(data.date)}</span>
          </h1>
          {out && (
            <Link href={`/flights?${queryOf({ ...address, page: '', out: '', outFare: '' })}`}>
              Choose another outbound flight
            </Link>
          )}
        </div>
        <FlightList results={data} dayParam={out ? 'back' : 'depart'} showsFares>
          {data.offers.items.map(({ flight, cents, review }) => (
            <article key={flight.id} className="pass">
              <FlightLine flight={flight} />
              <div className="stub">
                <span>
                  <small>{shell.cabins[cabin]} from</small>
                  <strong>{dollars(cents.light)}</strong>
                </span>
                <button
                  type="button"
                  className="plain"
                  aria-expanded={openId === flight.id}
                  onClick={() => setOpenId(openId === flight.id ? undefined : flight.id)}
                >
                  Fares
                </button>
              </div>
              {openId === flight.id && (
                <div className="details stack">
                  <Segments flight={flight} />
                  <div className="fares">
                    {Object.values(shell.fares).map((terms) => (
                      <FareCard key={terms.id} terms={terms}>
                        <button type="button" className="primary" onClick={() => choose(flight.id, terms.id)}>
                          Choose {terms.name} · {dollars(cents[terms.id])}
                        </button>
                      </FareCard>
                    ))}
                  </div>
                  {review && (
                    <p className="muted">
                      “{review.text}” {review.author}, on {flight.carrier.name}
                    </p>
                  )}
                </div>
              )}
            </article>
          ))}
        </FlightList>
      </div>
    </>
  );
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}
