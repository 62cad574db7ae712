import type { Hono } from 'hono';
import { matchesWords, validate, type World, wallClockAt } from '../../kit/index.ts';
import type { Events, Message, State } from '../model.ts';
import { NewMessage } from '../requests.ts';
import { type Conversation, freelancerWith, personOf, type Thread } from '../views.ts';

const PREVIEW_CHARACTERS = 48;

/** Those of one day stay as they were written. */
const inOrder = (messages: Message[]): Message[] => messages.toSorted((a, b) => a.day.localeCompare(b.day));

export function messageRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;

  app.get('/api/threads', (c) => {
    const query = c.req.query();
    const q = query.q ?? '';
    const messages = inOrder(state.messages);
    const latest = new Map(messages.map((message) => [message.freelancerId, message]));
    const mentioning = new Set(messages.filter(({ text }) => matchesWords(q, text)).map((one) => one.freelancerId));
    const threads = messages
      .filter((message) => latest.get(message.freelancerId) === message)
      .reverse()
      .map(
        ({ freelancerId, day, mine, text }): Thread => ({
          person: personOf(freelancerWith(state, freelancerId)),
          last: { day, mine, text: text.slice(0, PREVIEW_CHARACTERS) },
          unread: state.unread.includes(freelancerId),
        }),
      )
      .filter(({ person }) => mentioning.has(person.id) || matchesWords(q, person.name));
    record('threads_listed', { query, ids: threads.map(({ person }) => person.id) });
    return c.json(threads);
  });

  app.get('/api/threads/:id', (c) => {
    const person = personOf(freelancerWith(state, c.req.param('id')));
    state.unread = state.unread.filter((id) => id !== person.id);
    record('thread_viewed', { freelancerId: person.id });
    return c.json<Conversation>({
      person,
      messages: inOrder(state.messages.filter(({ freelancerId }) => freelancerId === person.id)),
    });
  });

  app.post('/api/threads/:id', validate('json', NewMessage), (c) => {
    const freelancerId = freelancerWith(state, c.req.param('id')).id;
    const { text } = c.req.valid('json');
    state.messages.push({
      id: world.newId('message'),
      freelancerId,
      mine: true,
      text,
      ...wallClockAt(world.now(), world.timeZone),
    });
    record('message_sent', { freelancerId, text });
    return c.json({});
  });
}
