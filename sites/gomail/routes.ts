import type { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { found, refuse, streamFile, validate, type World } from '../kit/index.ts';
import { contactRoutes, settingsRoutes } from './account-routes.ts';
import { composeRoutes } from './compose-routes.ts';
import { LABEL_COLOURS } from './data/everyday.ts';
import { sourceOf } from './filing.ts';
import { type Events, type Label, LabelName, type State, type Thread, ThreadEdit, ThreadIds } from './model.ts';
import { boxTest, searchTest } from './search.ts';
import { catchUp, refusePast } from './sending.ts';
import { editThread } from './sorting.ts';
import { overview, threadList, threadView } from './views.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const threadWith = (id: string): Thread => found(state.threads, id, 'This conversation no longer exists.');
  const labelWith = (id: string): Label => found(state.labels, id, 'This label no longer exists.');
  const refuseTaken = (name: string, own?: Label): void => {
    if (state.labels.some((label) => label !== own && label.name.toLowerCase() === name.toLowerCase()))
      refuse(`You already have a label called “${name}”.`, 409);
  };

  app.use('/api/*', (_, next) => {
    catchUp(world);
    return next();
  });

  app.get('/api/overview', (c) => c.json(overview(state)));

  app.get('/api/threads', (c) => {
    const { box = 'inbox', q: query = '', page } = c.req.query();
    const test = box === 'search' ? searchTest(state, query, world) : boxTest(state, box);
    const list = threadList(state, test ?? refuse('There is no such folder.', 404), page, world.now());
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
    const { ids, ...change } = edit;
    if (change.addLabel !== undefined) labelWith(change.addLabel);
    if (change.snoozedUntil) refusePast(world, change.snoozedUntil);
    const undoings = new Map<string, ThreadEdit>();
    for (const thread of ids.map(threadWith)) {
      const back = editThread(thread, change);
      const key = JSON.stringify(back);
      undoings.set(key, { ...back, ids: [...(undoings.get(key)?.ids ?? []), thread.id] });
    }
    record('threads_edited', edit);
    return c.json({ undo: [...undoings.values()] });
  });

  app.delete('/api/threads', validate('json', ThreadIds), (c) => {
    const { ids } = c.req.valid('json');
    if (ids.map(threadWith).some(({ place }) => place !== 'trash' && place !== 'spam'))
      refuse('Only conversations in Trash or Spam can be deleted for good.');
    state.threads = state.threads.filter(({ id }) => !ids.includes(id));
    state.mails = state.mails.filter(({ threadId }) => !ids.includes(threadId));
    for (const unsent of [...state.drafts, ...state.scheduled]) if (!sourceOf(state, unsent)) unsent.origin = null;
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
    for (const filter of state.filters) if (filter.labelId === id) filter.labelId = null;
    record('label_deleted', { id });
    return c.json({});
  });

  app.get('/api/files/:id', (c) => {
    const { id, name, base64, described } = found(
      state.files,
      c.req.param('id'),
      'That attachment is no longer available.',
    );
    record('file_downloaded', { id, name });
    return c.body(described ? streamFile(described) : Buffer.from(base64, 'base64'), 200, {
      'content-type': getMimeType(name) ?? 'application/octet-stream',
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name).replaceAll("'", '%27')}`,
    });
  });

  for (const add of [composeRoutes, contactRoutes, settingsRoutes]) add(app, world);
  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Wrenpost' })));
}
