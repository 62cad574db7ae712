import type { Hono } from 'hono';
import { found, refuse, validate } from '../../kit/index.ts';
import type { Dataflow, Source } from '../model.ts';
import { SearchQuery, Settings, SourceEdit, View, Workspace } from '../requests.ts';
import { searchResults, shellView } from '../views.ts';

export function workspaceRoutes(app: Hono, world: Dataflow): void {
  const { state, record } = world;
  const sourceWith = (id: string): Source => found(state.sources, id, 'There is no such data source.');

  app.get('/', (c) => c.html(world.page({ title: 'Tallyvane', data: shellView(state) })));
  app.get('/api/shell', (c) => c.json(shellView(state)));
  app.get('/api/members', (c) => c.json(state.members));
  app.get('/api/notifications', (c) => c.json(state.notifications));
  app.get('/api/sources', (c) => c.json(state.sources));

  app.get('/api/search', validate('query', SearchQuery), (c) => {
    const query = c.req.valid('query').q;
    record('searched', { query });
    return c.json(searchResults(state, query));
  });

  app.put('/api/view', validate('json', View), (c) => {
    state.view = c.req.valid('json');
    record('view_changed', state.view);
    return c.json(state.view);
  });

  app.put('/api/settings', validate('json', Settings), (c) => {
    state.settings = c.req.valid('json');
    record('settings_saved', state.settings);
    return c.json(state.settings);
  });

  app.put('/api/workspace', validate('json', Workspace), (c) => {
    state.workspace = c.req.valid('json');
    record('workspace_saved', state.workspace);
    return c.json(state.workspace);
  });

  app.post('/api/notifications/read', (c) => {
    for (const notification of state.notifications) notification.read = true;
    return c.json(state.notifications);
  });

  app.post('/api/notifications/:id/read', (c) => {
    found(state.notifications, c.req.param('id'), 'There is no such notification.').read = true;
    return c.json(state.notifications);
  });

  app.post('/api/sources/:id/sync', (c) => {
    const source = sourceWith(c.req.param('id'));
    if (source.paused) refuse('Resume this source before you sync it.', 409);
    source.syncedAtMs = world.now();
    record('source_synced', { id: source.id });
    return c.json(source);
  });

  app.patch('/api/sources/:id', validate('json', SourceEdit), (c) => {
    const source = sourceWith(c.req.param('id'));
    source.paused = c.req.valid('json').paused;
    record('source_changed', { id: source.id, paused: source.paused });
    return c.json(source);
  });
}
