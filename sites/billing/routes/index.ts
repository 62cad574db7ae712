import type { Hono } from 'hono';
import { refuse, type World } from '../../kit/index.ts';
import { CURRENCIES } from '../currencies.ts';
import type { Events, Shell, State } from '../model.ts';
import { customerRoutes } from './customers.ts';
import { invoiceRoutes } from './invoices.ts';
import { listRoutes } from './lists.ts';
import { pageRoutes } from './pages.ts';
import { paymentRoutes } from './payments.ts';
import { productRoutes } from './products.ts';
import { subscriptionRoutes } from './subscriptions.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  for (const add of [
    listRoutes,
    pageRoutes,
    productRoutes,
    customerRoutes,
    invoiceRoutes,
    paymentRoutes,
    subscriptionRoutes,
  ])
    add(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));
  const shell: Shell = { userName: world.user.name, currencies: CURRENCIES };
  app.get('*', (c) => c.html(world.page({ title: 'Ledgerlark', data: shell })));
}
