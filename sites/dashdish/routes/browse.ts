import type { Hono } from 'hono';
import { found, matchesWords, pageOf, refuse, required, validate } from '../../kit/index.ts';
import { dishWith, restaurantView, restaurantWith } from '../cart.ts';
import { CUISINES } from '../cuisines.ts';
import { isOpenAt, timeNow } from '../hours.ts';
import { menuOf } from '../menu.ts';
import type { Forklane, Restaurant, Review } from '../model.ts';
import { offerView } from '../pricing.ts';
import { NewReview, Search } from '../requests.ts';
import type { MenuView, ReviewsView, SearchView } from '../views.ts';

const RESTAURANT_ORDERS = new Map<string | undefined, (a: Restaurant, b: Restaurant) => number>([
  ['rating', (a, b) => b.rating - a.rating],
  ['time', (a, b) => a.minutes - b.minutes],
  ['fee', (a, b) => a.feeCents - b.feeCents],
]);
const REVIEW_ORDERS = new Map<string | undefined, (a: Review, b: Review) => number>([
  ['newest', (a, b) => b.day.localeCompare(a.day)],
  ['highest', (a, b) => b.stars - a.stars],
  ['lowest', (a, b) => a.stars - b.stars],
]);
const CHIPS = CUISINES.map(({ name, mains }) => {
  const [, , shape, colour] = required(mains.find((main) => main[2] === 'noodles') ?? mains[0], 'a main');
  return { name, art: { shape, colour } };
});

export function browseRoutes(app: Hono, world: Forklane): void {
  const { state, record, today } = world;

  app.get('/api/restaurants', validate('query', Search), (c) => {
    const search = c.req.valid('query');
    const { q = '', cuisine, free, fast, top, open, pickup, saved, price, sort, page } = search;
    const time = timeNow(world);
    const results = state.restaurants
      .filter(
        (place) =>
          (!cuisine || place.cuisine === cuisine) &&
          (!free || place.feeCents === 0) &&
          (!fast || place.minutes <= 30) &&
          (!top || place.rating >= 4.5) &&
          (!open || isOpenAt(place, time)) &&
          (!pickup || place.hasPickup) &&
          (!saved || state.saved.includes(place.id)) &&
          (!price || place.priceLevel === Number(price)),
      )
      .sort(RESTAURANT_ORDERS.get(sort) ?? (() => 0))
      .flatMap((place) => {
        const isNamed = matchesWords(q, place.name, place.cuisine);
        const matches = isNamed
          ? []
          : menuOf(place)
              .map(({ name }) => name)
              .filter((name) => matchesWords(q, name, place.name, place.cuisine));
        return isNamed || matches.length > 0 ? [{ ...restaurantView(place, time), matches }] : [];
      });
    record('search', { ...search, total: results.length });
    return c.json({ ...pageOf(results, page, 12), cuisines: CHIPS } satisfies SearchView);
  });

  app.get('/api/restaurants/:id', (c) => {
    const restaurant = restaurantWith(state, c.req.param('id'));
    record('menu_viewed', { restaurantId: restaurant.id });
    const dishes = menuOf(restaurant)
      .filter(({ name, description, section }) => matchesWords(c.req.query('q') ?? '', name, description, section))
      .map(({ groups: _, ...tile }) => tile);
    return c.json({ restaurant: restaurantView(restaurant, timeNow(world)), dishes } satisfies MenuView);
  });

  app.get('/api/restaurants/:id/dishes/:dishId', (c) => {
    const restaurant = restaurantWith(state, c.req.param('id'));
    const dish = dishWith(restaurant, c.req.param('dishId'));
    record('dish_viewed', { restaurantId: restaurant.id, dishId: dish.id });
    return c.json(dish);
  });

  app.get('/api/restaurants/:id/reviews', (c) => {
    const restaurant = restaurantWith(state, c.req.param('id'));
    const reviews = state.reviews
      .filter(({ restaurantId }) => restaurantId === restaurant.id)
      .sort((a, b) => b.helpful - a.helpful)
      .sort(REVIEW_ORDERS.get(c.req.query('sort')) ?? (() => 0));
    const shown = pageOf(reviews, c.req.query('page'), 5);
    record('reviews_viewed', { restaurantId: restaurant.id, ids: shown.items.map(({ id }) => id) });
    return c.json({ ...shown, restaurant: restaurantView(restaurant, timeNow(world)) } satisfies ReviewsView);
  });

  app.post('/api/restaurants/:id/reviews', validate('json', NewReview), (c) => {
    const { id: restaurantId, name } = restaurantWith(state, c.req.param('id'));
    if (!state.orders.some((order) => order.restaurantId === restaurantId && order.status === 'delivered')) {
      refuse(`You can review ${name} once you have had an order from them.`, 403);
    }
    const author = world.user.name.replace(/ (.).*/, ' $1.');
    const review: Review = {
      id: world.newId('review'),
      restaurantId,
      author,
      day: today,
      helpful: 0,
      isMine: true,
      ...c.req.valid('json'),
    };
    state.reviews.push(review);
    record('review_posted', { id: review.id });
    return c.json(review);
  });

  app.delete('/api/reviews/:id', (c) => {
    const { id, isMine } = found(state.reviews, c.req.param('id'), 'That review has been deleted.');
    if (!isMine) refuse('You can only delete your own reviews.', 403);
    state.reviews = state.reviews.filter((review) => review.id !== id);
    record('review_deleted', { id });
    return c.json({ id });
  });

  app.get('/api/offers', (c) => {
    record('offers_viewed', {});
    return c.json(state.promos.map((promo) => offerView(promo, today)));
  });
}
