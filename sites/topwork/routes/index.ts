import type { Hono } from 'hono';
import { refuse, type World } from '../../kit/index.ts';
import { DURATIONS, type Events, LEVELS, type State } from '../model.ts';
import { ALL_TRADES } from '../seed/other-trades.ts';
import { PLACES } from '../seed/phrases.ts';
import { type Home, jobRow, newestFirst, type Shell } from '../views.ts';
import { contractRoutes } from './contracts.ts';
import { hiringRoutes } from './hiring.ts';
import { jobRoutes } from './jobs.ts';
import { messageRoutes } from './messages.ts';
import { paymentRoutes } from './payments.ts';
import { searchRoutes } from './search.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state } = world;
  for (const add of [searchRoutes, jobRoutes, hiringRoutes, contractRoutes, paymentRoutes, messageRoutes])
    add(app, world);

  app.get('/api/home', (c) => {
    world.record('home_viewed', {});
    return c.json<Home>({
      jobs: newestFirst(state.jobs.filter(({ status }) => status === 'open')).map((job) => jobRow(state, job)),
      counts: {
        drafts: state.drafts.length,
        offers: state.offers.filter(({ status }) => status === 'pending').length,
        contracts: state.contracts.filter(({ status }) => status === 'active').length,
        unread: state.unread.length,
      },
    });
  });

  const shell: Shell = {
    userName: world.user.name,
    categories: ALL_TRADES.map(({ name, skills }) => ({ name, skills: skills.toSorted() })),
    countries: PLACES.map(({ country }) => country),
    levels: LEVELS,
    durations: DURATIONS,
  };
  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Benchhire', data: shell })));
}
