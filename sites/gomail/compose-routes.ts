import type { Hono } from 'hono';
import { found, pageOf, validate, type World } from '../kit/index.ts';
import { sourceOf } from './filing.ts';
import {
  type Draft,
  type Events,
  type Mail,
  Message,
  Origin,
  Scheduling,
  Sending,
  type State,
  Upload,
} from './model.ts';
import { quotedBy, refusePast, refuseUnsendable, sendMail } from './sending.ts';
import type { Composition } from './view-types.ts';
import { draftRow, envelopeOf, fileView } from './views.ts';

export function composeRoutes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId } = world;
  const draftWith = (id: string): Draft => found(state.drafts, id, 'This draft has been sent or discarded.');
  const checked = (message: Message): Message => {
    for (const id of message.fileIds) fileView(state, id);
    // The mail that it answers may have been deleted while it was being written.
    return { ...message, origin: sourceOf(state, message) ? message.origin : null };
  };
  const leaveDrafts = (id: string | undefined): void => {
    state.drafts = state.drafts.filter((draft) => draft.id !== id);
  };
  const compositionOf = (message: Message): Composition => {
    const { subject, body, origin } = message;
    return { subject, body, origin, quoted: quotedBy(world, message), ...envelopeOf(state, message) };
  };

  app.get('/api/response', validate('query', Origin), (c) => {
    const origin = c.req.valid('query');
    const source = found(state.mails, origin.mailId, 'This message no longer exists.');
    return c.json(compositionOf(responseTo(source, origin, state.owner.email)));
  });

  app.get('/api/drafts', (c) => {
    const paged = pageOf(state.drafts.toReversed(), c.req.query('page'), state.settings.pageSize);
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
    const { id, ...message } = draftWith(c.req.param('id'));
    leaveDrafts(id);
    record('draft_discarded', { id });
    return c.json(message);
  });

  app.post('/api/files', validate('json', Upload), (c) => {
    const file = { id: newId('file'), ...c.req.valid('json') };
    state.files.push(file);
    record('file_uploaded', { id: file.id, name: file.name });
    return c.json(fileView(state, file.id));
  });

  app.post('/api/send', validate('json', Sending), (c) => {
    const { draftId, ...message } = c.req.valid('json');
    refuseUnsendable(message);
    sendMail(world, checked(message), world.now());
    leaveDrafts(draftId);
    return c.json({});
  });

  app.get('/api/scheduled', (c) => {
    const soonest = state.scheduled.toSorted((a, b) => (a.at.day + a.at.time).localeCompare(b.at.day + b.at.time));
    const paged = pageOf(soonest, c.req.query('page'), state.settings.pageSize);
    record('scheduled_listed', { ids: paged.items.map(({ id }) => id) });
    return c.json({ ...paged, items: paged.items.map((one) => draftRow(state, one)) });
  });

  app.post('/api/scheduled', validate('json', Scheduling), (c) => {
    const { draftId, at, ...message } = c.req.valid('json');
    refuseUnsendable(message);
    refusePast(world, at);
    const scheduled = { ...checked(message), at, id: newId('scheduled') };
    state.scheduled.push(scheduled);
    leaveDrafts(draftId);
    record('mail_scheduled', { id: scheduled.id });
    return c.json({ id: scheduled.id });
  });

  app.delete('/api/scheduled/:id', (c) => {
    const { id, at: _, ...message } = found(state.scheduled, c.req.param('id'), 'This message is no longer waiting.');
    const draftId = newId('draft');
    state.scheduled = state.scheduled.filter((other) => other.id !== id);
    state.drafts.push({ ...message, id: draftId });
    record('schedule_cancelled', { id, draftId });
    return c.json({ draftId });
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
