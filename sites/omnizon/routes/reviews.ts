import type { Hono } from 'hono';
import { found, pageOf, refuse, validate } from '../../kit/index.ts';
import { productOf } from '../items.ts';
import type { Review, Shop } from '../model.ts';
import { NewReview } from '../requests.ts';
import { isCritical, reviewsOf } from '../reviews.ts';
import type { ReviewsView } from '../views.ts';

const PAGE_SIZE = 5;

function hasStars(review: Review, wanted: string | undefined): boolean {
  if (wanted === 'critical' || wanted === 'positive') return isCritical(review) === (wanted === 'critical');
  return !wanted || review.stars === Number(wanted);
}

export function reviewRoutes(app: Hono, world: Shop): void {
  const { state, record } = world;

  app.get('/api/products/:id/reviews', (c) => {
    const product = productOf(state, c.req.param('id'));
    const { stars, sort, verified, page } = c.req.query();
    const own = state.reviews.filter(({ productId }) => productId === product.id);
    const all = [...own, ...reviewsOf(world, product)].map((review) => {
      const voted = state.helpfulVotes.includes(review.id);
      return { ...review, helpful: review.helpful + Number(voted), voted, own: own.includes(review) };
    });
    const wanted = all
      .filter((review) => hasStars(review, stars) && (review.verified || !verified))
      .sort((a, b) => (sort === 'helpful' ? b.helpful - a.helpful : b.day.localeCompare(a.day)));
    const shown = pageOf(wanted, page, PAGE_SIZE);
    record('reviews_listed', { productId: product.id, ids: shown.items.map(({ id }) => id) });
    const counts = [5, 4, 3, 2, 1].map((count) => all.filter((review) => review.stars === count).length);
    return c.json<ReviewsView>({ ...shown, counts });
  });

  app.post('/api/products/:id/reviews', validate('json', NewReview), (c) => {
    const productId = productOf(state, c.req.param('id')).id;
    if (state.reviews.some((review) => review.productId === productId)) refuse('You have already reviewed this.', 409);
    const verified = state.orders.some(
      ({ status, lines }) => status === 'Delivered' && lines.some((line) => line.productId === productId),
    );
    const id = world.newId('review');
    const author = world.user.name;
    state.reviews.push({ id, productId, author, day: world.today, verified, helpful: 0, ...c.req.valid('json') });
    record('review_posted', { id, productId });
    return c.json({ id });
  });

  app.delete('/api/products/:id/reviews/:review', (c) => {
    const { id } = found(state.reviews, c.req.param('review'), 'This review has been removed.');
    state.reviews = state.reviews.filter((review) => review.id !== id);
    record('review_deleted', { id });
    return c.json({ id });
  });

  app.post('/api/products/:id/reviews/:review/vote', (c) => {
    const reviews = reviewsOf(world, productOf(state, c.req.param('id')));
    const { id } = found(reviews, c.req.param('review'), 'This review has been removed.');
    const helpful = !state.helpfulVotes.includes(id);
    state.helpfulVotes = helpful ? [...state.helpfulVotes, id] : state.helpfulVotes.filter((other) => other !== id);
    record('review_voted', { id, helpful });
    return c.json({ id });
  });
}
