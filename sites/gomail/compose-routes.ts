import type { Hono } from 'hono';
import { z } from 'zod';
import {
  formatDay,
  formatTime,
  found,
  matchesWords,
  pageOf,
  refuse,
  validate,
  type World,
  wallClockAt,
} from '../kit/index.ts';
import { fileMail } from './filing.ts';
import {
  type Composition,
  type Draft,
  type Events,
  type Mail,
  Message,
  Origin,
  Sending,
  type State,
  Upload,
} from './model.ts';
import { draftRow, envelopeOf, fileView } from './views.ts';

export function composeRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId } = world;
  const draftWith = (id: string): Draft => found(state.drafts, id, 'This draft has been sent or discarded.');
  const sourceOf = ({ origin }: Message): Mail | undefined => state.mails.find(({ id }) => id === origin?.mailId);
  const checked = (message: Message): Message => {
    for (const id of message.fileIds) fileView(state, id);
    return message;
  };
  const quotedBy = (message: Message): string => {
    const source = sourceOf(message);
    return source ? quote(source, message.origin?.kind === 'forward', world.timeZone) : '';
  };
  const compositionOf = (message: Message): Composition => {
    const { subject, body, origin } = message;
    return { subject, body, origin, quoted: quotedBy(message), ...envelopeOf(state, message) };
  };

  app.get('/api/contacts', (c) => {
    const query = c.req.query('q') ?? '';
    record('contacts_searched', { query });
    const matches = state.contacts.filter(({ name, email }) => matchesWords(query, name, email));
    return c.json(matches.sort((a, b) => a.name.localeCompare(b.name)).slice(0, 5));
  });

  app.get('/api/response', validate('query', Origin), (c) => {
    const origin = c.req.valid('query');
    const source = found(state.mails, origin.mailId, 'This message no longer exists.');
    return c.json(compositionOf(responseTo(source, origin, state.owner.email)));
  });

  app.get('/api/drafts', (c) => {
    const paged = pageOf(state.drafts.toReversed(), c.req.query('page'), 10);
    record('drafts_listed', { ids: paged.items.map(({ id }) => id) });
    return c.json({ ...paged, items: paged.items.map((draft) => draftRow(state, draft)) });
  });

  app.get('/api/drafts/:id', (c) => {
    const draft = draftWith(c.req.param('id'));
    record('draft_viewed', { id: draft.id });
    return c.json({ ...compositionOf(draft), draftId: draft.id });
  });

  app.post('/api/drafts', validate('json', Message), (c) => {
    const draft = { ...checked(c.req.valid('json')), id: newId('draft') };
    state.drafts.push(draft);
    record('draft_saved', { id: draft.id });
    return c.json({ id: draft.id });
  });

  app.put('/api/drafts/:id', validate('json', Message), (c) => {
    const { id } = Object.assign(draftWith(c.req.param('id')), checked(c.req.valid('json')));
    record('draft_saved', { id });
    return c.json({ id });
  });

  app.delete('/api/drafts/:id', (c) => {
    const { id } = draftWith(c.req.param('id'));
    state.drafts = state.drafts.filter((draft) => draft.id !== id);
    record('draft_discarded', { id });
    return c.json({});
  });

  app.post('/api/files', validate('json', Upload), (c) => {
    const file = { id: newId('file'), ...c.req.valid('json') };
    state.files.push(file);
    record('file_uploaded', { id: file.id, name: file.name });
    return c.json(fileView(state, file.id));
  });

  app.post('/api/send', validate('json', Sending), (c) => {
    const { draftId, ...message } = c.req.valid('json');
    const { origin: _, ...content } = checked(message);
    const recipients = [...content.to, ...content.cc, ...content.bcc];
    const malformed = recipients.find((email) => !z.email().safeParse(email).success);
    if (recipients.length === 0) refuse('Add at least one recipient.');
    if (malformed) refuse(`“${malformed}” is not an email address.`);
    if (!content.subject && !content.body && content.fileIds.length === 0) refuse('Add a subject or a message.');

    const id = newId('mail');
    const threadId = sourceOf(message)?.threadId ?? id;
    fileMail(state, { ...content, id, threadId, from: state.owner, quoted: quotedBy(message), atMs: world.now() });
    state.drafts = state.drafts.filter((draft) => draft.id !== draftId);
    record('mail_sent', { ...message, id, threadId });
    return c.json({});
  });
}

function responseTo(source: Mail, origin: Origin, ownEmail: string): Message {
  const topic = source.subject.replace(/^((re|fwd):\s*)+/i, '');
  const blank = { to: [], cc: [], bcc: [], body: '', fileIds: [], origin };
  if (origin.kind === 'forward') return { ...blank, subject: `Fwd: ${topic}`, fileIds: source.fileIds };

  // A reply to one's own mail goes to those whom it was for.
  const to = source.from.email === ownEmail ? source.to : [source.from.email];
  const others = [...source.to, ...source.cc].filter((email) => email !== ownEmail && !to.includes(email));
  return { ...blank, subject: `Re: ${topic}`, to, cc: origin.kind === 'reply-all' ? others : [] };
}

function quote({ from, subject, body, quoted, atMs }: Mail, isForward: boolean, timeZone: string): string {
  const { day, time } = wallClockAt(atMs, timeZone);
  const [sender, when] = [`${from.name} <${from.email}>`, `${formatDay(day)} at ${formatTime(time)}`];
  const heading = isForward
    ? `Forwarded message\nFrom: ${sender}\nDate: ${when}\nSubject: ${subject}`
    : `On ${when}, ${sender} wrote:`;
  return [heading, body, quoted].filter(Boolean).join('\n\n');
}
