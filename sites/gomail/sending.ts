import { z } from 'zod';
import { formatDay, formatTime, instantAt, refuse, type World, wallClockAt } from '../kit/index.ts';
import { fileMail, isForOwner, sourceOf } from './filing.ts';
import type { Events, Mail, Message, Moment, State } from './model.ts';
import { editThread, runFilters } from './sorting.ts';

type Site = World<State, Events>;

export function refuseUnsendable({ to, cc, bcc, subject, body, fileIds }: Message): void {
  const recipients = [...to, ...cc, ...bcc];
  const malformed = recipients.find((email) => !z.email().safeParse(email).success);
  if (recipients.length === 0) refuse('Add at least one recipient.');
  if (malformed) refuse(`“${malformed}” is not an email address.`);
  if (!subject && !body && fileIds.length === 0) refuse('Add a subject or a message.');
}

export function refusePast(world: Site, { day, time }: Moment): void {
  if (instantAt(day, time, world.timeZone) <= world.now()) refuse('Choose a time that is still to come.');
}

export function sendMail(world: Site, message: Message, atMs: number): void {
  const { state } = world;
  const { origin: _, ...content } = message;
  const id = world.newId('mail');
  const threadId = sourceOf(state, message)?.threadId ?? id;
  const mail: Mail = { ...content, id, threadId, from: state.owner, quoted: quotedBy(world, message), atMs };
  const place = state.threads.find((thread) => thread.id === threadId)?.place;
  if (place === 'trash' || place === 'spam') mail.sentFrom = place;
  fileMail(state, mail);
  if (isForOwner(state, mail)) runFilters(state, mail);
  world.record('mail_sent', { ...message, id, threadId });
}

/** Sends what was scheduled for now or earlier, and wakes what was snoozed until then. */
export function catchUp(world: Site): void {
  const { state, timeZone } = world;
  const now = wallClockAt(world.now(), timeZone);
  const hasCome = ({ day, time }: Moment): boolean => day + time <= now.day + now.time;
  for (const { id, at, ...message } of state.scheduled.filter((one) => hasCome(one.at))) {
    state.scheduled = state.scheduled.filter((other) => other.id !== id);
    sendMail(world, message, instantAt(at.day, at.time, timeZone));
  }
  for (const thread of state.threads)
    if (thread.snoozedUntil && hasCome(thread.snoozedUntil)) editThread(thread, { place: 'inbox', unread: true });
}

export function quotedBy({ state, timeZone }: Site, message: Message): string {
  const source = sourceOf(state, message);
  if (!source) return '';
  const { from, subject, body, quoted, atMs } = source;
  const { day, time } = wallClockAt(atMs, timeZone);
  const [sender, when] = [`${from.name} <${from.email}>`, `${formatDay(day)} at ${formatTime(time)}`];
  const heading =
    message.origin?.kind === 'forward'
      ? `Forwarded message\nFrom: ${sender}\nDate: ${when}\nSubject: ${subject}`
      : `On ${when}, ${sender} wrote:`;
  return [heading, body, quoted].filter(Boolean).join('\n\n');
}
