import type { Hono } from 'hono';
import { found, matchesWords, refuse, validate } from '../../kit/index.ts';
import { type Guild, type Message, NewMessage, type Thread, type ThreadSummary } from '../model.ts';
import { faceOf, jobCard, memberWith } from '../views.ts';

export function messageRoutes(app: Hono, { state, record, newId, today }: Guild): void {
  const messagesWith = (id: string): Message[] => state.messages.filter(({ memberId }) => memberId === id);

  // A search also finds connections with whom there is no conversation yet.
  app.get('/api/threads', (c) => {
    const query = c.req.query('q')?.trim() ?? '';
    const recent = state.messages.toReversed().map(({ memberId }) => memberId);
    const connections = query ? state.members.filter(({ connectedOn }) => connectedOn).map(({ id }) => id) : [];
    const threads = [...new Set([...recent, ...connections])].flatMap((id): ThreadSummary[] => {
      const member = memberWith(state, id);
      const messages = messagesWith(id);
      if (!matchesWords(query, member.name, ...messages.map(({ text }) => text))) return [];
      const last = messages.at(-1);
      return [
        {
          member: faceOf(member),
          last: last ? { text: last.text.slice(0, 44), day: last.day, fromMe: last.fromMe } : null,
          unread: messages.some(({ unread }) => unread),
        },
      ];
    });
    record('threads_listed', { query });
    return c.json(threads);
  });

  app.get('/api/threads/:id', (c) => {
    const member = memberWith(state, c.req.param('id'));
    for (const message of messagesWith(member.id)) message.unread = false;
    const messages = messagesWith(member.id).map(({ id, text, day, fromMe, jobId }) => {
      const job = state.jobs.find((candidate) => candidate.id === jobId);
      return { id, text, day, fromMe, job: job ? jobCard(state, job) : null };
    });
    record('thread_viewed', { memberId: member.id });
    return c.json({ member: faceOf(member), isConnected: member.connectedOn !== null, messages } satisfies Thread);
  });

  app.post('/api/threads/:id', validate('json', NewMessage), (c) => {
    const { id: memberId, connectedOn } = memberWith(state, c.req.param('id'));
    if (!connectedOn) refuse('You can only message your connections.', 403);
    const { text } = c.req.valid('json');
    state.messages.push({ id: newId('message'), memberId, fromMe: true, text, day: today, jobId: null, unread: false });
    record('message_sent', { memberId, text });
    return c.json({});
  });

  app.delete('/api/messages/:id', (c) => {
    const message = found(state.messages, c.req.param('id'), 'This message has been deleted.');
    if (!message.fromMe) refuse('You can only delete your own messages.', 403);
    state.messages = state.messages.filter((other) => other !== message);
    record('message_deleted', { id: message.id });
    return c.json({});
  });
}
