import type { Hono } from 'hono';
import { formatCents, formatDay, found, matchesWords, pageOf, refuse, validate, type World } from '../../kit/index.ts';
import { classOf } from '../fares.ts';
import { type Events, Rating, type State, Tip, type Trip, TripFilter, type TripList } from '../model.ts';
import { csvReceipt, SENDER, summaryOf, textReceipt } from '../paperwork.ts';
import { isUpcoming, placeOf, tipsClosedOn, tripRow, tripView } from '../views.ts';

const PAGE_SIZE = 10;

export function tripRoutes(app: Hono, { state, record, today, user, sendLetter }: World<State, Events>): void {
  const tripWith = (id: string): Trip => found(state.trips, id, 'We could not find that trip.');
  const completed = (id: string): Trip => {
    const trip = tripWith(id);
    return trip.status === 'completed' ? trip : refuse('You can rate and tip completed rides only.', 409);
  };
  const write = (trip: Trip, subject: string, news: string): void =>
    sendLetter({ from: SENDER, subject, body: `Hi ${user.firstName},\n\n${news}\n\n${summaryOf(state, trip)}` });
  const wordsOf = (trip: Trip): string[] => [
    trip.confirmation,
    classOf(trip.classId).name,
    trip.driver?.name ?? '',
    trip.expenseCode,
    ...[trip.pickupId, trip.destinationId]
      .map((id) => placeOf(state, id))
      .flatMap(({ name, address, category }) => [name, address, category]),
  ];

  app.get('/api/trips', validate('query', TripFilter), (c) => {
    const { tab, q, profile, month, page } = c.req.valid('query');
    const inTab = state.trips
      .filter((trip) => isUpcoming(trip) === (tab === 'upcoming'))
      .sort((a, b) => (a.day + a.time).localeCompare(b.day + b.time) * (tab === 'past' ? -1 : 1));
    const matching = inTab.filter(
      (trip) =>
        trip.day.startsWith(month) &&
        (!profile || trip.payment.profile === profile) &&
        matchesWords(q, ...wordsOf(trip)),
    );
    const paged = pageOf(matching, page, PAGE_SIZE);
    record('trips_listed', { tab, ids: paged.items.map(({ id }) => id) });
    return c.json<TripList>({
      ...paged,
      items: paged.items.map((trip) => tripRow(state, trip)),
      months: [...new Set(inTab.map(({ day }) => day.slice(0, 7)))],
    });
  });

  app.get('/api/trips/:id', (c) => {
    const trip = tripWith(c.req.param('id'));
    record('trip_viewed', { id: trip.id });
    return c.json(tripView(state, trip, today));
  });

  app.post('/api/trips/:id/cancel', (c) => {
    const trip = tripWith(c.req.param('id'));
    if (!isUpcoming(trip)) refuse('This ride can no longer be cancelled.', 409);
    trip.status = 'cancelled';
    write(trip, `Your ride on ${formatDay(trip.day)} is cancelled`, 'We cancelled this ride. You were not charged.');
    record('ride_cancelled', { id: trip.id });
    return c.json(tripView(state, trip, today));
  });

  app.put('/api/trips/:id/rating', validate('json', Rating), (c) => {
    const trip = completed(c.req.param('id'));
    const { rating, comment } = c.req.valid('json');
    Object.assign(trip, { rating, comment });
    record('trip_rated', { id: trip.id, rating });
    return c.json(tripView(state, trip, today));
  });

  app.put('/api/trips/:id/tip', validate('json', Tip), (c) => {
    const trip = completed(c.req.param('id'));
    if (tipsClosedOn(trip, today)) refuse('Tipping has closed for this trip.', 409);
    const { tipCents } = c.req.valid('json');
    trip.tipCents = tipCents;
    write(trip, `Updated total for your ride on ${formatDay(trip.day)}`, `Your tip is now ${formatCents(tipCents)}.`);
    record('trip_tipped', { id: trip.id, tipCents });
    return c.json(tripView(state, trip, today));
  });

  app.get('/api/trips/:id/receipt/:format{txt|csv}', (c) => {
    const trip = tripWith(c.req.param('id'));
    if (trip.status !== 'completed' && trip.status !== 'no-show') refuse('Nothing was charged for this ride.', 404);
    const format = c.req.param('format');
    const [render, type] = format === 'csv' ? [csvReceipt, 'text/csv'] : [textReceipt, 'text/plain'];
    record('receipt_downloaded', { id: trip.id, format });
    return c.body(render(state, trip, user.name), 200, {
      'content-type': `${type}; charset=utf-8`,
      'content-disposition': `attachment; filename="kerbly-receipt-${trip.confirmation}.${format}"`,
    });
  });
}
