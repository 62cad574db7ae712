import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { FareId, ResultsView } from '../model.ts';
import { AlertButton } from './Alerts.tsx';
import { FareCard } from './FareCard.tsx';
import { FlightList, resultsPath } from './FlightList.tsx';
import { FlightLine, Segments } from './Itinerary.tsx';
import { addressOf, isDay, journeyIn, withDay } from './journey.ts';
import { SearchForm } from './SearchForm.tsx';
import { dollars, partyIn, placeLabel, queryOf, shell, shortDay } from './shell.ts';

export function Results(): ReactNode {
  const [params] = useSearchParams();
  // Each direction starts with a list of its own.
  return <Direction key={params.get('out')} params={params} />;
}

function Direction({ params }: { params: URLSearchParams }): ReactNode {
  const [, navigate] = useLocation();
  const [openId, setOpenId] = useState<string>();
  const address = Object.fromEntries(params);
  const party = partyIn(params);
  const { cabin } = party;
  const { kind, stages } = journeyIn(params);
  // The flights and fares that have been chosen so far.
  const [chosen = [], fares = []] = [address.out, address.outFare].map((list) =>
    list?.split(',').slice(0, stages.length - 1),
  );
  const index = chosen.length;
  const stage = stages[index];
  const { data, error } = useResource<ResultsView>(resultsPath({ ...stage, cabin, after: chosen.at(-1) }, params));
  useTitle(`${stage?.from} to ${stage?.to} | Aerowick`);
  if (!data && !error) return null;

  const withChoices = (flights: string[], theirFares: string[]): string =>
    `/flights?${queryOf({ ...address, page: '', moved: '', out: flights.join(), outFare: theirFares.join() })}`;
  const choose = (id: string, fare: FareId): void => {
    if (index < stages.length - 1) {
      navigate(withChoices([...chosen, id], [...fares, fare]));
      scrollTo(0, 0);
    } else
      navigate(
        `/checkout/travelers?${queryOf({ flights: [...chosen, id].join(), fares: [...fares, fare].join(), ...party })}`,
      );
  };
  const moveTo = (day: string): Record<string, string> => {
    const next = withDay(stages, index, day, shell.lastDay);
    return { ...addressOf({ kind, stages: next }), moved: next.at(index + 1) === stages.at(index + 1) ? '' : 'yes' };
  };
  const labelOf = (code: string): string => {
    const place = [data?.from, data?.to].find((one) => one?.code === code);
    return place ? placeLabel(place) : code;
  };
  const rows = stages.map(({ from, to, date }) => ({
    from: labelOf(from),
    to: labelOf(to),
    date: isDay(date) ? date : '',
  }));
  const isRound = kind === 'Round trip';
  const initial = { kind, rows: isRound ? rows.slice(0, 1) : rows, back: (isRound && rows[1]?.date) || '', ...party };
  const band = (
    <div className="band">
      <div className="wrap">
        <SearchForm key={JSON.stringify(initial)} initial={initial} />
      </div>
    </div>
  );
  if (!data) {
    return (
      <>
        {band}
        <div className="wrap page">
          <Refusal error={error} />
        </div>
      </>
    );
  }
  const titles = {
    'One way': '',
    'Round trip': index ? 'Return: ' : 'Outbound: ',
    'Multi-city': `Flight ${index + 1}: `,
  };
  const nextDay = rows[index + 1]?.date;

  return (
    <>
      {band}
      <div className="wrap page">
        <div className="spread">
          <h1>
            {titles[kind]}
            {placeLabel(data.from)} to {placeLabel(data.to)} <span className="muted">{shortDay(data.date)}</span>
          </h1>
          <div className="actions">
            {index > 0 && (
              <Link href={withChoices(chosen.slice(0, -1), fares.slice(0, -1))}>
                Choose another {isRound ? 'outbound flight' : `flight ${index}`}
              </Link>
            )}
            <AlertButton search={{ from: data.from.code, to: data.to.code, date: data.date, cabin }} />
          </div>
        </div>
        {address.moved && nextDay && (
          <p role="status" className="news">
            We moved your {isRound ? 'return' : 'next flight'} to {shortDay(nextDay)}, to keep the length of your stay.
          </p>
        )}
        <FlightList results={data} moveTo={moveTo} showsFares>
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
