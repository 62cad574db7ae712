import { type ReactNode, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { formatTime } from '../../kit/common/dates.ts';
import { sum } from '../../kit/common/numbers.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Leg, Offer, ResultsView, TripView } from '../model.ts';
import { FareCalendar } from './FareCalendar.tsx';
import { FlightList, resultsPath } from './FlightList.tsx';
import { FlightLine } from './Itinerary.tsx';
import { DeadEnd, FormDialog } from './parts.tsx';
import { Settlement, seatCents } from './Receipt.tsx';
import { dollars, shell, shortDay } from './shell.ts';
import { fareFor, legName } from './terms.ts';

export function ChangeFlight({ id, index }: { id: string; index: number }): ReactNode {
  useTitle('Change a flight | Aerowick');
  const { data: trip, error } = useResource<TripView>(`trips/${id}`);
  const leg = trip?.legs[index];
  if (!trip || !leg) return <DeadEnd message={trip ? 'This trip has no such flight.' : error} />;
  return <Alternatives trip={trip} leg={leg} index={index} />;
}

function Alternatives({ trip, leg, index }: { trip: TripView; leg: Leg; index: number }): ReactNode {
  const [, navigate] = useLocation();
  const [params, setParams] = useSearchParams();
  const [isPicking, setPicking] = useState(false);
  const [chosen, setChosen] = useState<Offer>();
  const { departs, arrives } = leg.flight;
  const route = { from: departs.place.code, to: arrives.place.code, cabin: trip.cabin };
  const date = params.get('date') ?? departs.day;
  const [after, before] = [index - 1, index + 1].map((place) => trip.legs[place]?.flight.id);
  const { data, error } = useResource<ResultsView>(resultsPath({ ...route, date, after, before }, params));
  if (!data) return <DeadEnd message={error} />;

  const terms = shell.fares[leg.fare];
  const costOf = ({ cents }: Offer, passenger = {}): number =>
    fareFor(cents[leg.fare], passenger) - fareFor(leg.fareCents, passenger) + (terms.changeCents ?? 0);
  const change = async ({ flight }: Offer): Promise<void> => {
    await api('PUT', `trips/${trip.id}/legs/${index}/flight`, { flightId: flight.id });
    navigate(`/trips/${trip.id}?done=changed`);
  };

  return (
    <div className="wrap page">
      <div className="spread">
        <div>
          <h1>
            Change your{' '}
            {legName(trip.legs, index)
              .toLowerCase()
              .replace(/flight \d/, '')}{' '}
            flight to {arrives.place.city}
          </h1>
          <p className="muted">
            Now {shortDay(departs.day)} at {formatTime(departs.time)}. Prices include the {terms.name} fare’s change
            fee. <Link href={`/trips/${trip.id}`}>Keep this flight</Link>
          </p>
        </div>
        <div className="anchor">
          <button type="button" className="plain" onClick={() => setPicking(!isPicking)}>
            Choose another date
          </button>
          {isPicking && (
            <FareCalendar
              {...route}
              heading="New date"
              chosen={[data.date]}
              onClose={() => setPicking(false)}
              onChoose={(day) => {
                setParams({ ...Object.fromEntries(params), page: '1', date: day });
                setPicking(false);
              }}
            />
          )}
        </div>
      </div>
      <FlightList results={data} moveTo={(day) => ({ date: day })}>
        {data.offers.items.map((offer) => (
          <article key={offer.flight.id} className="pass">
            <FlightLine flight={offer.flight} />
            <div className="stub">
              {offer.flight.id === leg.flight.id ? (
                <span className="tag">Your flight</span>
              ) : (
                <>
                  <span>
                    <small>{costOf(offer) < 0 ? 'You get back' : 'You pay'}</small>
                    <strong>{dollars(Math.abs(costOf(offer)))}</strong>
                  </span>
                  <button type="button" className="plain" onClick={() => setChosen(offer)}>
                    Select
                  </button>
                </>
              )}
            </div>
          </article>
        ))}
      </FlightList>
      {chosen && (
        <FormDialog
          title={`Move to ${shortDay(chosen.flight.departs.day)}?`}
          action="Confirm change"
          onSubmit={() => change(chosen)}
          onClose={() => setChosen(undefined)}
        >
          <FlightLine flight={chosen.flight} />
          <p className="muted">
            Your bags move with you. Seats are released, and their fees refunded.
            {leg.checkIn && ' You will need to check in again.'}
          </p>
          <Settlement
            cents={sum(trip.passengers.map((passenger) => costOf(chosen, passenger))) - seatCents(leg.seats)}
            last4={trip.card.last4}
          />
        </FormDialog>
      )}
    </div>
  );
}
