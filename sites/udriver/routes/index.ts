import type { Hono } from 'hono';
import { refuse, type World } from '../../kit/index.ts';
import type { Events, PageData, State } from '../model.ts';
import { bookingRoutes } from './booking.ts';
import { signInRoutes } from './sign-in.ts';
import { tripRoutes } from './trips.ts';
import { walletRoutes } from './wallet.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, user } = world;

  // The order matters: only what comes before the gate answers while signed out.
  signInRoutes(app, world);
  app.use('/api/*', (_, next) => (state.session.signedIn ? next() : refuse('Sign in to continue.', 401)));
  bookingRoutes(app, world);
  tripRoutes(app, world);
  walletRoutes(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));

  app.get('*', (c) => {
    const data: PageData = { rider: state.session.signedIn ? { name: user.name, email: user.email } : null };
    c.header('cache-control', 'no-store');
    return c.html(world.page({ title: 'Kerbly', data }));
  });
}
