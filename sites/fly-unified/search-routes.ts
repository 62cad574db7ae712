import type { Hono } from 'hono';
import { addDays, monthStart, pageOf, refuse, required, validate, type World } from '../kit/index.ts';
import { airportPairs, airportWith, placeWith, suggestPlaces } from './airports.ts';
import { CARRIERS } from './carriers.ts';
import { isOnSale, listedRises, lowestFare, lowestFares, monthFares, offerFor, offersOn, risen } from './fares.ts';
import type { AirlineView, Events, HomeView, Offer, ResultsView, SearchRequest, State } from './model.ts';
import { Calendar, Offers, Search, SeatMap } from './requests.ts';
import { checkConnection, connects } from './rules.ts';
import { seatMap } from './seats.ts';
import { MAX_FLIGHTS } from './ui/terms.ts';

const PAGE_SIZE = 10;
const FEATURED = ['CDG', 'HND', 'HNL', 'LHR'];
const MOST_STOPS = { any: Number.POSITIVE_INFINITY, none: 0, one: 1 };
const HOURS = {
  any: ['00:00', '24:00'],
  morning: ['00:00', '12:00'],
  afternoon: ['12:00', '18:00'],
  evening: ['18:00', '24:00'],
} as const;
const ORDERS: Record<SearchRequest['sort'], (a: Offer, b: Offer) => number> = {
  recommended: (a, b) => a.flight.stops - b.flight.stops,
  price: (a, b) => a.cents.light - b.cents.light,
  duration: (a, b) => a.flight.minutes - b.flight.minutes,
  earliest: (a, b) => a.flight.departs.time.localeCompare(b.flight.departs.time),
  latest: (a, b) => b.flight.departs.time.localeCompare(a.flight.departs.time),
};

function fits({ flight }: Offer, { stops, time, without }: SearchRequest): boolean {
  const [start, end] = HOURS[time];
  return (
    flight.stops <= MOST_STOPS[stops] &&
    flight.departs.time >= start &&
    flight.departs.time < end &&
    !without.split(',').includes(flight.carrier.id)
  );
}

export function searchRoutes(app: Hono, { state, record, today }: World<State, Events>): void {
  const { timetable } = state;
  const reviewsOf = (id: string) => state.reviews.filter(({ carrierId }) => carrierId === id);

  app.get('/api/home', (c) => {
    const deals = FEATURED.map((to) => {
      const fares = monthFares(timetable, { from: state.homeAirport, to, cabin: 'economy' }, monthStart(today, 2));
      return { place: airportWith(to).place, ...required(fares.sort((a, b) => a.cents - b.cents)[0], 'a deal') };
    });
    return c.json({ origin: airportWith(state.homeAirport).place, deals, searches: state.searches } satisfies HomeView);
  });

  app.get('/api/airports', (c) => {
    const query = c.req.query('q') ?? '';
    record('airports_suggested', { query });
    return c.json(suggestPlaces(query));
  });

  app.get('/api/calendar', validate('query', Calendar), (c) => {
    const { month, ...route } = c.req.valid('query');
    const months = [monthStart(month), monthStart(month, 1)];
    const fares = months.flatMap((first) => (first <= addDays(today, 365) ? lowestFares(timetable, route, first) : []));
    record('calendar_viewed', { ...route, months });
    return c.json(fares.filter(({ day }) => isOnSale(day, today)));
  });

  app.get('/api/flights', validate('query', Search), (c) => {
    const search = c.req.valid('query');
    const { from, to, date, cabin } = search;
    if (from === to) refuse('Choose two different airports.');
    if (!isOnSale(date, today)) refuse('We sell flights from tomorrow up to 330 days ahead. Choose another date.');
    const [after, before] = [search.after, search.before].map((id) =>
      id ? offerFor(timetable, id, cabin, today).flight : undefined,
    );
    const pairs = airportPairs(search);
    const all = pairs
      .flatMap((pair) => offersOn(timetable, { ...pair, cabin }, date))
      .map((offer) => risen(offer, listedRises(state)));
    const connecting = all.filter(
      ({ flight }) => (!after || connects(after, flight)) && (!before || connects(flight, before)),
    );
    const offers = connecting
      .filter((offer) => fits(offer, search))
      .sort(ORDERS[search.sort])
      .map((offer) => ({ ...offer, review: reviewsOf(offer.flight.carrier.id)[0] }));
    const nearbyDays = [-3, -2, -1, 0, 1, 2, 3]
      .map((shift) => addDays(date, shift))
      .filter(
        (day) => isOnSale(day, today) && day >= (after?.arrives.day ?? day) && day <= (before?.departs.day ?? day),
      )
      .flatMap((day) => lowestFare(timetable, search, day) ?? []);

    const others = state.searches.filter((recent) => recent.from !== from || recent.to !== to);
    state.searches = [{ from, to, date, cabin }, ...others].slice(0, 4);
    for (const pair of pairs) record('flights_searched', { ...search, ...pair });
    return c.json({
      from: placeWith(from),
      to: placeWith(to),
      date,
      nearbyDays,
      carriers: CARRIERS,
      clashing: all.length - connecting.length,
      offers: pageOf(offers, search.page, PAGE_SIZE),
    } satisfies ResultsView);
  });

  app.get('/api/offers', validate('query', Offers), (c) => {
    const { flights, cabin } = c.req.valid('query');
    const flightIds = flights.split(',').slice(0, MAX_FLIGHTS);
    const offers = flightIds.map((id) => risen(offerFor(timetable, id, cabin, today), state.fareRises));
    checkConnection(offers.map(({ flight }) => flight));
    record('checkout_viewed', { flightIds });
    return c.json(offers);
  });

  app.get('/api/seats', validate('query', SeatMap), (c) => {
    const { flight, cabin, trip } = c.req.valid('query');
    const flightId = offerFor(timetable, flight, cabin, today).flight.id;
    record('seat_map_viewed', { flightId });
    return c.json(seatMap(state, flightId, cabin, trip));
  });

  app.get('/api/airlines', (c) => {
    record('airlines_viewed', {});
    return c.json(CARRIERS.map((carrier): AirlineView => ({ ...carrier, reviews: reviewsOf(carrier.id) })));
  });
}
