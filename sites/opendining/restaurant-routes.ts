import type { Hono } from 'hono';
import { addDays, found, matchesWords, pageOf, refuse, validate } from '../kit/index.ts';
import { assertBookable, type Dining, isAhead } from './calendar.ts';
import {
  DAYS_AHEAD,
  FavouriteEdit,
  NewReview,
  type Restaurant,
  type Review,
  ReviewsQuery,
  TimesQuery,
} from './model.ts';
import type { DayTimes, Reviews } from './pages.ts';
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
    const timesOn = (on: string): DayTimes['times'] =>
      sittingsOn(restaurant, on)
        .map((time) => ({ time, tables: freeTables(state, restaurant, { day: on, time, party }, changing).length }))
        .filter(({ time, tables }) => tables > 0 && isAhead(world, on, time));
    const times = timesOn(day);
    const later = Array.from({ length: times.length > 0 ? 0 : 14 }, (_, index) => addDays(day, index + 1));
    const nextDay = later.find((on) => on <= addDays(world.today, DAYS_AHEAD) && timesOn(on).length > 0) ?? null;
    record('tables_shown', { restaurantIds: [restaurant.id], day, party, from: '00:00', to: '24:00' });
    return c.json({ isClosed: sittingsOn(restaurant, day).length === 0, times, nextDay } satisfies DayTimes);
  });

  app.get('/api/restaurants/:id/menu', (c) => {
    const restaurant = restaurantWith(c.req.param('id'));
    const menu = menuOf(restaurant, c.req.query('meal') === 'Dinner' ? 'Dinner' : 'Lunch');
    record('menu_viewed', { id: restaurant.id, meal: menu.meal });
    return c.json(menu);
  });

  app.get('/api/restaurants/:id/reviews', validate('query', ReviewsQuery), (c) => {
    const { id } = restaurantWith(c.req.param('id'));
    const { q, stars: wanted, sort, page } = c.req.valid('query');
    const reviews = reviewsAt(state, id).sort(ORDERS[sort]);
    const matches = reviews.filter(
      ({ stars, text, author }) => (!wanted || stars === Number(wanted)) && matchesWords(q, text, author),
    );
    const shown = pageOf(matches, page, REVIEWS_A_PAGE);
    const countsByStars = [1, 2, 3, 4, 5].map((stars) => reviews.filter((review) => review.stars === stars).length);
    record('reviews_viewed', { id, sort, reviewIds: shown.items.map((review) => review.id) });
    return c.json({ ...shown, count: reviews.length, countsByStars } satisfies Reviews);
  });

  app.post('/api/restaurants/:id/reviews', validate('json', NewReview), (c) => {
    const { id: restaurantId } = restaurantWith(c.req.param('id'));
    if (reviewsAt(state, restaurantId).some(({ isMine }) => isMine))
      refuse('You have already reviewed this restaurant. Edit that review instead.', 409);
    const { stars, text } = c.req.valid('json');
    const id = world.newId('review');
    state.reviews.push({ id, restaurantId, author: world.user.name, day: world.today, stars, text, isMine: true });
    record('review_posted', { id, restaurantId, stars });
    return c.json({ id });
  });

  app.put('/api/reviews/:id', validate('json', NewReview), (c) => {
    const review = found(state.reviews, c.req.param('id'), 'That review has been deleted.');
    if (!review.isMine) refuse('You can only edit your own reviews.', 403);
    const { id, stars } = Object.assign(review, c.req.valid('json'));
    record('review_edited', { id, stars });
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
