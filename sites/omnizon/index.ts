import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { addressRoutes } from './routes/addresses.ts';
import { browseRoutes } from './routes/browse.ts';
import { cartRoutes } from './routes/cart.ts';
import { checkoutRoutes } from './routes/checkout.ts';
import { orderRoutes } from './routes/orders.ts';
import { reviewRoutes } from './routes/reviews.ts';
import { seed } from './seed.ts';

export const omnizon = defineSite<State, Events>({
  id: 'omnizon',
  name: 'Parcelwood',
  description: 'An online shop with sponsored results, facets, variants, checkout, returns and invoices',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/orders'],
  userContent: ['.review > p:last-of-type'],
  restorable: ['cart.id', 'addresses.id'],
  acts: {
    order_placed: { adds: 'orders' },
    order_cancelled: { edits: 'orders', fields: ['status'] },
    return_requested: { adds: 'returns', to: ['orderId', 'productId'], mayRepeat: true },
    review_posted: { adds: 'reviews', to: ['productId'], mayRepeat: true },
  },
  seed,
  routes(app, world) {
    for (const add of [browseRoutes, reviewRoutes, cartRoutes, addressRoutes, checkoutRoutes, orderRoutes]) {
      add(app, world);
    }
    app.all('/api/*', (c) => c.json({ error: 'Not found.' }, 404));
    app.get('*', (c) => c.html(world.page({ title: 'Parcelwood' })));
  },
});
