import type { Hono } from 'hono';
import { formatTime, found, refuse, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import { NewWait } from './model.ts';
import type { WaitView } from './pages.ts';
import { freeTables, sittingsOn } from './tables.ts';
import { restaurantOf, summaryOf } from './views.ts';

export function waitlistRoutes(app: Hono, world: Dining): void {
  const { state, record } = world;

  app.get('/api/waitlist', (c) => {
    record('waitlist_viewed', {});
    const inOrder = state.waitlist.toSorted((a, b) => a.day.localeCompare(b.day));
    return c.json<WaitView[]>(
      inOrder.map((wait) => ({ ...wait, restaurant: summaryOf(state, restaurantOf(state, wait)) })),
    );
  });

  app.post('/api/waitlist', validate('json', NewWait), (c) => {
    const wait = c.req.valid('json');
    const { restaurantId, day, time, party } = wait;
    const restaurant = found(state.restaurants, restaurantId, 'That restaurant is not on Tablenook.');
    assertBookable(world, day);
    if (!isAhead(world, day, time)) refuse('That time has passed. Choose a later one.');
    if (!sittingsOn(restaurant, day).includes(time)) {
      refuse(`${restaurant.name} does not seat anyone at ${formatTime(time)} that day.`);
    }
    if (freeTables(state, restaurant, wait).length > 0) {
      refuse(`There is a table for ${party} at ${formatTime(time)}, so you can book it now.`, 409);
    }
    if (state.waitlist.some((other) => other.restaurantId === restaurantId && other.day === day)) {
      refuse('You are already on the waitlist for that day.', 409);
    }
    const id = world.newId('wait');
    state.waitlist.push({ id, ...wait });
    record('waitlist_joined', { id, ...wait });
    return c.json({ id });
  });

  app.delete('/api/waitlist/:id', (c) => {
    const { id } = found(state.waitlist, c.req.param('id'), 'You are no longer on that waitlist.');
    state.waitlist = state.waitlist.filter((wait) => wait.id !== id);
    record('waitlist_left', { id });
    return c.json({});
  });
}
