import type { Hono } from 'hono';
import { addDays, refuse } from '../kit/index.ts';
import type { Dining } from './calendar.ts';
import { CUISINES, DAYS_AHEAD, MAX_PARTY, OCCASIONS, type Shell } from './model.ts';
import { reservationRoutes } from './reservation-routes.ts';
import { restaurantRoutes } from './restaurant-routes.ts';
import { searchRoutes } from './search-routes.ts';

export function routes(app: Hono, world: Dining): void {
  const { state, user, today } = world;
  searchRoutes(app, world);
  restaurantRoutes(app, world);
  reservationRoutes(app, world);

  app.all('/api/*', () => refuse('We could not find that.', 404));
  app.get('*', (c) => {
    const data: Shell = {
      city: state.city,
      diner: { name: user.name, email: user.email, phone: state.phone },
      cuisines: CUISINES,
      neighbourhoods: [...new Set(state.restaurants.map(({ neighbourhood }) => neighbourhood))].sort(),
      occasions: OCCASIONS,
      maxParty: MAX_PARTY,
      lastDay: addDays(today, DAYS_AHEAD),
    };
    return c.html(world.page({ title: 'Tablenook', data }));
  });
}
