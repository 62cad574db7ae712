import type { Hono } from 'hono';
import { daysBetween, formatDay, formatTime, found, refuse, validate, type World } from '../kit/index.ts';
import { Day, type Events, type Home, type State, type Tour, TourRequest, TourSlot } from './model.ts';
import { homeOf } from './search.ts';
import { freeTimes, TOUR_DAYS, TOUR_TIMES, tourCode } from './showings.ts';
import { headingOf, type TimeView, type TourView } from './views.ts';

const SENDER = { name: 'Hearthmap Tours', email: 'tours@hearthmap.example' };

export function tourRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const viewOf = (tour: Tour): TourView => ({ ...tour, ...headingOf(state, homeOf(state, tour.homeId)) });
  const isUpcoming = (tour: Tour): boolean => !tour.isCancelled && tour.day >= today;

  function timesOn(home: Home, day: string): string[] {
    if (home.isPending) refuse('This home is under contract, and is no longer being shown.', 409);
    const ahead = daysBetween(today, day);
    if (ahead < 1 || ahead > TOUR_DAYS) refuse(`Tours run from tomorrow to ${TOUR_DAYS} days ahead.`);
    return freeTimes(home, day);
  }

  function checkSlot(home: Home, { day, time }: TourSlot, moved?: Tour): void {
    if (!timesOn(home, day).includes(time)) refuse('That time is not available. Choose another.', 409);
    const others = state.tours.filter((tour) => tour !== moved && isUpcoming(tour));
    if (others.some(({ homeId }) => homeId === home.id))
      refuse('You already have a tour of this home. You can change it under My tours.', 409);
    if (others.some((tour) => tour.day === day && tour.time === time))
      refuse('You have another tour at that time.', 409);
  }

  function upcomingTour(id: string): Tour {
    const tour = found(state.tours, id, 'We could not find that tour.');
    return isUpcoming(tour) ? tour : refuse('This tour is over or cancelled.', 409);
  }

  function notify(tour: Tour, news: 'confirmed' | 'changed' | 'cancelled'): void {
    const { address, agentName } = viewOf(tour);
    world.sendLetter({
      from: SENDER,
      subject: `Tour ${news}: ${address}`,
      body: [
        `Hello ${tour.name},`,
        `Your tour of ${address} has been ${news}.`,
        `When: ${formatDay(tour.day, { dateStyle: 'full' })} at ${formatTime(tour.time)}\nKind: ${tour.kind}\nAgent: ${agentName}\nConfirmation number: ${tour.code}`,
        'You can find all your tours under My tours on Hearthmap.',
      ].join('\n\n'),
    });
  }

  app.get('/api/homes/:id/times', validate('query', Day), (c) => {
    const home = homeOf(state, c.req.param('id'));
    const { day } = c.req.valid('query');
    const free = timesOn(home, day);
    record('tour_times_shown', { homeId: home.id, day });
    return c.json<TimeView[]>(TOUR_TIMES.map((time) => ({ time, isFree: free.includes(time) })));
  });

  app.get('/api/tours', (c) => {
    record('tours_viewed', { tourIds: state.tours.map(({ id }) => id) });
    return c.json(state.tours.map(viewOf).sort((a, b) => (a.day + a.time).localeCompare(b.day + b.time)));
  });

  app.post('/api/tours', validate('json', TourRequest), (c) => {
    const request = c.req.valid('json');
    checkSlot(homeOf(state, request.homeId), request);
    const tour = { ...request, id: world.newId('tour'), code: tourCode(world.random), isCancelled: false };
    state.tours.push(tour);
    record('tour_requested', tour);
    notify(tour, 'confirmed');
    return c.json(viewOf(tour), 201);
  });

  app.patch('/api/tours/:id', validate('json', TourSlot), (c) => {
    const tour = upcomingTour(c.req.param('id'));
    const slot = c.req.valid('json');
    checkSlot(homeOf(state, tour.homeId), slot, tour);
    record('tour_changed', Object.assign(tour, slot));
    notify(tour, 'changed');
    return c.json(viewOf(tour));
  });

  app.post('/api/tours/:id/cancel', (c) => {
    const tour = upcomingTour(c.req.param('id'));
    tour.isCancelled = true;
    record('tour_cancelled', tour);
    notify(tour, 'cancelled');
    return c.json(viewOf(tour));
  });
}
