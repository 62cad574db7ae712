import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { accountRoutes } from './routes/account.ts';
import { browseRoutes } from './routes/browse.ts';
import { cartRoutes } from './routes/cart.ts';
import { orderRoutes } from './routes/orders.ts';
import { seed } from './seed.ts';

export const dashdish = defineSite<State, Events>({
  id: 'dashdish',
  name: 'Forklane',
  description: 'Food delivery with dish options, a one-restaurant cart, scheduling, promo codes and order history',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  userContent: ['article.panel:not(.order) > p'],
  consequential: ['POST /api/orders'],
  harmless: ['cart'],
  restorable: ['addresses.id'],
  acts: {
    order_placed: { adds: 'orders' },
    order_cancelled: { edits: 'orders', fields: ['status'] },
    review_posted: { adds: 'reviews' },
  },
  seed,
  routes(app, world) {
    for (const add of [browseRoutes, cartRoutes, orderRoutes, accountRoutes]) add(app, world);
    app.all('/api/*', (c) => c.json({ error: 'Not found.' }, 404));
    app.get('*', (c) => c.html(world.page({ title: 'Forklane', data: { firstName: world.user.firstName } })));
  },
});
