import type { Hono } from 'hono';
import { refuse, type World } from '../kit/index.ts';
import { accountRoutes } from './account-routes.ts';
import { alertRoutes } from './alert-routes.ts';
import { changeRoutes } from './change-routes.ts';
import { BAG_CENTS, bookingWindow, CABINS, FARES } from './fares.ts';
import type { Events, Shell, State } from './model.ts';
import { MAX_EXTRA_BAGS } from './requests.ts';
import { searchRoutes } from './search-routes.ts';
import { tripRoutes } from './trip-routes.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  searchRoutes(app, world);
  tripRoutes(app, world);
  changeRoutes(app, world);
  alertRoutes(app, world);
  accountRoutes(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));

  const data: Shell = {
    user: world.user,
    cabins: CABINS,
    fares: FARES,
    bagCents: BAG_CENTS,
    maxExtraBags: MAX_EXTRA_BAGS,
    ...bookingWindow(world.today),
  };
  app.get('*', (c) => c.html(world.page({ title: 'Aerowick', data })));
}
