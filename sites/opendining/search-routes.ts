import type { Hono } from 'hono';
import { matchesWords, minutesOf, pageOf, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import { KITCHENS, splitEntry } from './kitchens.ts';
import { type Cuisine, type Restaurant, Search, type Sitting } from './model.ts';
import type { Listing, Shelf, Summary } from './pages.ts';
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

/** What people call a cuisine's food, where its menu does not. */
const ALSO_CALLED: Record<Cuisine, string> = {
  Italian: 'pasta trattoria',
  Japanese: 'sushi asian noodles',
  Mexican: 'taqueria latin',
  French: 'bistro',
  Indian: 'curry asian',
  Seafood: 'fish shellfish',
  Steakhouse: 'steak beef grill',
  Thai: 'asian noodles',
};

/** The restaurants that the words name. Where they name none, those that serve or offer what they say. */
function named({ restaurants, city }: Dining['state'], query: string): Restaurant[] {
  const words = query.replace(/\b(restaurants?|food|places?|near me|in|with)\b/gi, ' ');
  const byName = restaurants.filter((one) => matchesWords(words, one.name, one.cuisine, one.neighbourhood));
  if (byName.length > 0) return byName;
  return restaurants.filter(({ name, cuisine, neighbourhood, features = [] }) => {
    const dishes = KITCHENS[cuisine].dishes.map((entry) => splitEntry(entry).name);
    return matchesWords(words, name, cuisine, neighbourhood, city, ALSO_CALLED[cuisine], ...dishes, ...features);
  });
}

const windowAround = (time: string): [from: string, to: string] => [
  timeAt(Math.max(0, minutesOf(time) - 60)),
  timeAt(minutesOf(time) + 60),
];

export function searchRoutes(app: Hono, world: Dining): void {
  const { state, record, today } = world;
  const summaries = (): Summary[] => state.restaurants.map((restaurant) => summaryOf(state, restaurant));

  /** The free times within an hour of the one wanted. */
  const timesNear = (restaurant: Restaurant, { day, time: wanted, party }: Sitting): string[] => {
    const [from, to] = windowAround(wanted);
    return sittingsOn(restaurant, day)
      .filter((time) => time >= from && time <= to && isAhead(world, day, time))
      .filter((time) => freeTables(state, restaurant, { day, time, party }).length > 0);
  };

  const recordShown = (shown: { id: string }[], { day, time, party }: Sitting): void => {
    const [from, to] = windowAround(time);
    record('tables_shown', { restaurantIds: shown.map(({ id }) => id), day, party, from, to });
  };

  const withTimes = (shown: Summary[], sitting: Sitting): Listing[] => {
    recordShown(shown, sitting);
    return shown.map((summary) => {
      const restaurant = restaurantOf(state, { restaurantId: summary.id });
      const isClosed = sittingsOn(restaurant, sitting.day).length === 0;
      return { ...summary, description: restaurant.description, isClosed, times: timesNear(restaurant, sitting) };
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
    const wanted = named(state, search.q).filter(
      ({ cuisine, neighbourhood, price, features = [] }) =>
        allows(search.cuisine, cuisine) &&
        allows(search.area, neighbourhood) &&
        allows(search.price, String(price)) &&
        search.feature.every((feature) => features.includes(feature)),
    );
    // That a restaurant is left out tells the user that it has no table.
    const full = search.free ? wanted.filter((restaurant) => timesNear(restaurant, search).length === 0) : [];
    if (full.length > 0) recordShown(full, search);
    const matches = wanted.filter((one) => !full.includes(one)).map((one) => summaryOf(state, one));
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
