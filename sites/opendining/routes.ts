import type { Hono } from 'hono';
import { addDays, refuse, validate } from '../kit/index.ts';
import type { Dining } from './calendar.ts';
import { AccountEdit, CUISINES, DAYS_AHEAD, FEATURES, MAX_PARTY, OCCASIONS } from './model.ts';
import type { Shell } from './pages.ts';
import { reservationRoutes } from './reservation-routes.ts';
import { restaurantRoutes } from './restaurant-routes.ts';
import { searchRoutes } from './search-routes.ts';
import { sharingRoutes } from './sharing-routes.ts';
import { waitlistRoutes } from './waitlist-routes.ts';

export function routes(app: Hono, world: Dining): void {
  const { state, user, today } = world;
  searchRoutes(app, world);
  restaurantRoutes(app, world);
  reservationRoutes(app, world);
  sharingRoutes(app, world);
  waitlistRoutes(app, world);

  app.put('/api/account', validate('json', AccountEdit), (c) => {
    const { phone } = c.req.valid('json');
    state.phone = phone;
    world.record('account_changed', { phone });
    return c.json({ phone });
  });

  app.all('/api/*', () => refuse('We could not find that.', 404));
  app.get('*', (c) => {
    const data: Shell = {
      city: state.city,
      diner: { name: user.name, email: user.email, phone: state.phone },
      cuisines: CUISINES,
      neighbourhoods: [...new Set(state.restaurants.map(({ neighbourhood }) => neighbourhood))].sort(),
      features: FEATURES,
      occasions: OCCASIONS,
      maxParty: MAX_PARTY,
      lastDay: addDays(today, DAYS_AHEAD),
    };
    return c.html(world.page({ title: 'Tablenook', data }));
  });
}
