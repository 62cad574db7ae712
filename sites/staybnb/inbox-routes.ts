import type { Hono } from 'hono';
import { matchesWords, pageOf, validate, type World } from '../kit/index.ts';
import { type Events, NewMessage, type State, type ThreadView } from './model.ts';
import { listingOf } from './search.ts';
import { faceOf } from './views.ts';

const PAGE_SIZE = 8;

export function inboxRoutes(app: Hono, { state, record, newId, today }: World<State, Events>): void {
  const threadOf = (id: string): ThreadView => {
    const listing = listingOf(state, id);
    const messages = state.messages.filter(({ listingId }) => listingId === id);
    return { stay: faceOf(state, listing), host: listing.host, messages };
  };

  app.get('/api/inbox', (c) => {
    const threads = [...new Set(state.messages.map(({ listingId }) => listingId).reverse())]
      .map(threadOf)
      .filter(({ stay, host, messages }) =>
        matchesWords(c.req.query('q') ?? '', stay.title, stay.place, host, ...messages.map(({ text }) => text)),
      )
      .map((thread) => ({ ...thread, messages: thread.messages.slice(-1) }));
    return c.json(pageOf(threads, c.req.query('page'), PAGE_SIZE));
  });

  app.get('/api/stays/:id/messages', (c) => {
    const thread = threadOf(c.req.param('id'));
    record('thread_opened', { listingId: thread.stay.id });
    return c.json(thread);
  });

  app.post('/api/stays/:listingId/messages', validate('json', NewMessage), (c) => {
    const listingId = listingOf(state, c.req.param('listingId')).id;
    const id = newId('message');
    state.messages.push({ id, listingId, from: 'guest', day: today, ...c.req.valid('json') });
    record('message_sent', { id, listingId });
    return c.json(threadOf(listingId));
  });
}
