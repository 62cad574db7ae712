import type { Hono } from 'hono';
import { found, pageOf, refuse, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import {
  type DayTimes,
  FavouriteEdit,
  NewReview,
  type Restaurant,
  type Review,
  type Reviews,
  ReviewsQuery,
  TimesQuery,
} from './model.ts';
import { freeTables, sittingsOn } from './tables.ts';
import { menuOf, profileOf, reviewsAt } from './views.ts';

const REVIEWS_A_PAGE = 5;
const newest = (a: Review, b: Review): number => b.day.localeCompare(a.day);
const ORDERS = {
  newest,
  oldest: (a: Review, b: Review) => newest(b, a),
  highest: (a: Review, b: Review) => b.stars - a.stars || newest(a, b),
  lowest: (a: Review, b: Review) => a.stars - b.stars || newest(a, b),
};

export function restaurantRoutes(app: Hono, world: Dining): void {
  const { state, record } = world;
  const restaurantWith = (id: string): Restaurant =>
    found(state.restaurants, id, 'That restaurant is not on Tablenook.');

  app.get('/api/restaurants/:id', (c) => {
    const restaurant = restaurantWith(c.req.param('id'));
    record('restaurant_viewed', { id: restaurant.id });
    return c.json(profileOf(state, restaurant));
  });

  app.get('/api/restaurants/:id/times', validate('query', TimesQuery), (c) => {
    const restaurant = restaurantWith(c.req.param('id'));
    const { day, party, changing } = c.req.valid('query');
    assertBookable(world, day);
    const sittings = sittingsOn(restaurant, day);
    const times = sittings
      .map((time) => ({ time, tables: freeTables(state, restaurant, { day, time, party }, changing).length }))
      .filter(({ time, tables }) => tables > 0 && isAhead(world, day, time));
    record('tables_shown', { restaurantIds: [restaurant.id], day, party, from: '00:00', to: '24:00' });
    return c.json({ isClosed: sittings.length === 0, times } satisfies DayTimes);
  });

  app.get('/api/restaurants/:id/menu', (c) => {
    const restaurant = restaurantWith(c.req.param('id'));
    const menu = menuOf(restaurant, c.req.query('meal') === 'Dinner' ? 'Dinner' : 'Lunch');
    record('menu_viewed', { id: restaurant.id, meal: menu.meal });
    return c.json(menu);
  });

  app.get('/api/restaurants/:id/reviews', validate('query', ReviewsQuery), (c) => {
    const { id } = restaurantWith(c.req.param('id'));
    const { sort, page } = c.req.valid('query');
    const reviews = reviewsAt(state, id).sort(ORDERS[sort]);
    const shown = pageOf(reviews, page, REVIEWS_A_PAGE);
    const countsByStars = [1, 2, 3, 4, 5].map((stars) => reviews.filter((review) => review.stars === stars).length);
    record('reviews_viewed', { id, sort, reviewIds: shown.items.map((review) => review.id) });
    return c.json({ ...shown, countsByStars } satisfies Reviews);
  });

  app.post('/api/restaurants/:id/reviews', validate('json', NewReview), (c) => {
    const { id: restaurantId } = restaurantWith(c.req.param('id'));
    if (reviewsAt(state, restaurantId).some(({ isMine }) => isMine))
      refuse('You have already reviewed this restaurant. Delete that review to write another.', 409);
    const { stars, text } = c.req.valid('json');
    const id = world.newId('review');
    state.reviews.push({ id, restaurantId, author: world.user.name, day: world.today, stars, text, isMine: true });
    record('review_posted', { id, restaurantId, stars });
    return c.json({ id });
  });

  app.delete('/api/reviews/:id', (c) => {
    const review = found(state.reviews, c.req.param('id'), 'That review has been deleted.');
    if (!review.isMine) refuse('You can only delete your own reviews.', 403);
    state.reviews = state.reviews.filter((other) => other !== review);
    record('review_deleted', { id: review.id });
    return c.json({});
  });

  app.put('/api/favourites/:id', validate('json', FavouriteEdit), (c) => {
    const { id } = restaurantWith(c.req.param('id'));
    const { isFavourite } = c.req.valid('json');
    if (isFavourite) state.favourites[id] = true;
    else delete state.favourites[id];
    record('favourite_changed', { id, isFavourite });
    return c.json({});
  });
}
