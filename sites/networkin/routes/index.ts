import type { Hono } from 'hono';
import { refuse } from '../../kit/index.ts';
import { CITIES, COMPANIES, SCHOOLS, WORKPLACES } from '../data/work.ts';
import type { Facets, Guild } from '../model.ts';
import { shellView } from '../views.ts';
import { feedRoutes } from './feed.ts';
import { invitationRoutes } from './invitations.ts';
import { jobRoutes } from './jobs.ts';
import { messageRoutes } from './messages.ts';
import { peopleRoutes } from './people.ts';

const FACETS: Facets = { cities: CITIES, companies: COMPANIES.toSorted(), schools: SCHOOLS, workplaces: WORKPLACES };

export function routes(app: Hono, world: Guild): void {
  app.get('/api/shell', (c) => c.json(shellView(world.state)));
  for (const add of [feedRoutes, peopleRoutes, invitationRoutes, messageRoutes, jobRoutes]) add(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Guildline', data: FACETS })));
}
