import type { Hono } from 'hono';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { type Booking, type CheckoutView, type Events, type Listing, NewBooking, type State, Trip } from './model.ts';
import { quoteOf, refundOf, taxesOf, totalOf } from './pricing.ts';
import { checkBookable, checkDates, isFree, listingOf } from './search.ts';
import { faceOf, tripViews } from './views.ts';

export function bookingRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const bookable = (id: string, trip: Trip): Listing => {
    const listing = listingOf(state, id);
    const { checkin, checkout } = trip;
    checkDates(trip, today);
    if (!isFree(state, listing, trip)) record('dates_refused', { listingId: id, checkin, checkout });
    checkBookable(state, listing, trip, today);
    return listing;
  };
  const cancellable = (id: string): Booking => {
    const booking = found(state.bookings, id, 'We cannot find that reservation.');
    return booking.status === 'cancelled' ? refuse('This reservation is already cancelled.', 409) : booking;
  };

  app.get('/api/stays/:id/quote', validate('query', Trip), (c) => {
    const trip = c.req.valid('query');
    return c.json(quoteOf(bookable(c.req.param('id'), trip), trip));
  });

  app.get('/api/stays/:id/checkout', validate('query', Trip), (c) => {
    const trip = c.req.valid('query');
    const listing = bookable(c.req.param('id'), trip);
    record('checkout_opened', { listingId: listing.id, ...trip });
    return c.json<CheckoutView>({
      stay: faceOf(state, listing),
      quote: quoteOf(listing, trip),
      taxes: taxesOf(state, listing, trip),
      refundPercent: listing.refundPercent,
      cards: state.cards,
    });
  });

  app.post('/api/bookings', validate('json', NewBooking), (c) => {
    const request = c.req.valid('json');
    const listing = bookable(request.listingId, request);
    found(state.cards, request.cardId, 'Choose one of your cards.');
    const id = newId('LL');
    const status = listing.instantBook ? 'confirmed' : 'requested';
    state.bookings.push({ id, ...request, total: totalOf(state, listing, request), status });
    record('booking_made', { id, listingId: listing.id });
    return c.json({ id });
  });

  app.get('/api/bookings', (c) => c.json(tripViews(state)));

  app.get('/api/bookings/:id/refund', (c) => {
    const booking = cancellable(c.req.param('id'));
    record('refund_quoted', { id: booking.id });
    return c.json(refundOf(state, booking));
  });

  app.post('/api/bookings/:id/cancel', (c) => {
    const booking = cancellable(c.req.param('id'));
    booking.status = 'cancelled';
    record('booking_cancelled', { id: booking.id });
    return c.json(tripViews(state));
  });
}
