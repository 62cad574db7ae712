import type { Hono } from 'hono';
import { matchesWords, minutesOf, pageOf, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import { type Listing, Search, type Shelf, type Sitting, type Summary } from './model.ts';
import { freeTables, sittingsOn, timeAt } from './tables.ts';
import { restaurantOf, summaryOf } from './views.ts';

const PAGE_SIZE = 10;
const SHELF_SIZE = 4;
const ORDERS: Record<Search['sort'], (a: Summary, b: Summary) => number> = {
  featured: () => 0,
  rating: (a, b) => b.rating - a.rating,
  price: (a, b) => a.price - b.price,
  name: (a, b) => a.name.localeCompare(b.name, 'en'),
};

export function searchRoutes(app: Hono, world: Dining): void {
  const { state, record, today } = world;
  const summaries = (): Summary[] => state.restaurants.map((restaurant) => summaryOf(state, restaurant));

  /** Adds the free times within an hour of the one wanted. */
  const withTimes = (shown: Summary[], { day, time: wanted, party }: Sitting): Listing[] => {
    const [from, to] = [timeAt(Math.max(0, minutesOf(wanted) - 60)), timeAt(minutesOf(wanted) + 60)];
    record('tables_shown', { restaurantIds: shown.map(({ id }) => id), day, party, from, to });
    return shown.map((summary) => {
      const restaurant = restaurantOf(state, { restaurantId: summary.id });
      const sittings = sittingsOn(restaurant, day);
      const times = sittings
        .filter((time) => time >= from && time <= to && isAhead(world, day, time))
        .filter((time) => freeTables(state, restaurant, { day, time, party }).length > 0);
      return { ...summary, description: restaurant.description, isClosed: sittings.length === 0, times };
    });
  };

  app.get('/api/shelves', (c) => {
    const shelf = (title: string, note: string, time: string, from: Summary[]): Shelf => {
      const sitting = { day: today, time, party: 2 };
      const open = from.filter(
        ({ id }) => freeTables(state, restaurantOf(state, { restaurantId: id }), sitting).length,
      );
      return { title, note, listings: withTimes(open.slice(0, SHELF_SIZE), sitting) };
    };
    return c.json([
      shelf('Well loved, and free tonight', 'Tables for two around seven', '19:00', summaries().sort(ORDERS.rating)),
      shelf('Lunch today', 'Tables for two around half past twelve', '12:30', summaries().sort(ORDERS.price)),
    ]);
  });

  app.get('/api/search', validate('query', Search), (c) => {
    const search = c.req.valid('query');
    assertBookable(world, search.day);
    const allows = (chosen: string[], value: string): boolean => chosen.length === 0 || chosen.includes(value);
    const matches = summaries().filter(
      ({ name, cuisine, neighbourhood, price }) =>
        matchesWords(search.q, name, cuisine, neighbourhood) &&
        allows(search.cuisine, cuisine) &&
        allows(search.area, neighbourhood) &&
        allows(search.price, String(price)),
    );
    const page = pageOf(matches.sort(ORDERS[search.sort]), search.page, PAGE_SIZE);
    record('searched', { ...search, restaurantIds: page.items.map(({ id }) => id) });
    return c.json({ ...page, items: withTimes(page.items, search) });
  });

  app.get('/api/favourites', (c) => {
    record('favourites_listed', {});
    const favourites = summaries().filter(({ isFavourite }) => isFavourite);
    return c.json(withTimes(favourites.sort(ORDERS.name), { day: today, time: '19:00', party: 2 }));
  });
}
