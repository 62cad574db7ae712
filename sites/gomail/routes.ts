import type { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { found, refuse, validate, type World } from '../kit/index.ts';
import { composeRoutes } from './compose-routes.ts';
import { LABEL_COLOURS } from './data/everyday.ts';
import { type Events, type Label, LabelName, type State, type Thread, ThreadEdit, ThreadIds } from './model.ts';
import { boxFilter, searchFilter } from './search.ts';
import { overview, threadList, threadView } from './views.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const threadWith = (id: string): Thread => found(state.threads, id, 'This conversation no longer exists.');
  const labelWith = (id: string): Label => found(state.labels, id, 'This label no longer exists.');
  const refuseTaken = (name: string, own?: Label): void => {
    if (state.labels.some((label) => label !== own && label.name.toLowerCase() === name.toLowerCase()))
      refuse(`You already have a label called “${name}”.`, 409);
  };

  app.get('/api/overview', (c) => c.json(overview(state)));

  app.get('/api/threads', (c) => {
    const { box = 'inbox', q: query = '', page } = c.req.query();
    const filter = box === 'search' ? searchFilter(state, query, world.timeZone) : boxFilter(state, box);
    const list = threadList(state, filter ?? refuse('There is no such folder.', 404), page);
    record('threads_listed', { box, query, page: list.page, ids: list.items.map(({ id }) => id) });
    return c.json(list);
  });

  app.get('/api/threads/:id', (c) => {
    const thread = threadWith(c.req.param('id'));
    const view = threadView(state, thread);
    thread.unread = false;
    record('thread_viewed', { id: thread.id });
    return c.json(view);
  });

  app.patch('/api/threads', validate('json', ThreadEdit), (c) => {
    const edit = c.req.valid('json');
    const { ids, addLabel, removeLabel, ...fields } = edit;
    const added = addLabel === undefined ? [] : [labelWith(addLabel).id];
    for (const thread of ids.map(threadWith)) {
      const labelIds = [...new Set([...thread.labelIds, ...added])].filter((id) => id !== removeLabel).sort();
      Object.assign(thread, fields, { labelIds });
    }
    record('threads_edited', edit);
    return c.json({});
  });

  app.delete('/api/threads', validate('json', ThreadIds), (c) => {
    const { ids } = c.req.valid('json');
    if (ids.map(threadWith).some(({ place }) => place !== 'trash' && place !== 'spam'))
      refuse('Only conversations in Trash or Spam can be deleted for good.');
    state.threads = state.threads.filter(({ id }) => !ids.includes(id));
    state.mails = state.mails.filter(({ threadId }) => !ids.includes(threadId));
    record('threads_deleted', { ids });
    return c.json({});
  });

  app.post('/api/labels', validate('json', LabelName), (c) => {
    const { name } = c.req.valid('json');
    refuseTaken(name);
    const colour = LABEL_COLOURS[state.labels.length % LABEL_COLOURS.length] ?? '';
    const label = { id: world.newId('label'), name, colour };
    state.labels.push(label);
    record('label_created', { id: label.id, name });
    return c.json(label);
  });

  app.patch('/api/labels/:id', validate('json', LabelName), (c) => {
    const label = labelWith(c.req.param('id'));
    const { name } = c.req.valid('json');
    refuseTaken(name, label);
    label.name = name;
    record('label_renamed', { id: label.id, name });
    return c.json(label);
  });

  app.delete('/api/labels/:id', (c) => {
    const { id } = labelWith(c.req.param('id'));
    state.labels = state.labels.filter((label) => label.id !== id);
    for (const thread of state.threads) thread.labelIds = thread.labelIds.filter((other) => other !== id);
    record('label_deleted', { id });
    return c.json({});
  });

  app.get('/api/files/:id', (c) => {
    const { id, name, base64 } = found(state.files, c.req.param('id'), 'That attachment is no longer available.');
    record('file_downloaded', { id, name });
    return c.body(Buffer.from(base64, 'base64'), 200, {
      'content-type': getMimeType(name) ?? 'application/octet-stream',
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name).replaceAll("'", '%27')}`,
    });
  });

  composeRoutes(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Wrenpost' })));
}
