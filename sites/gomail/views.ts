import { found, pageOf } from '../kit/index.ts';
import { addressOf, mailsIn, sourceOf } from './filing.ts';
import type { Draft, Mail, Moment, State, Thread } from './model.ts';
import type { Test } from './search.ts';
import type { DraftRow, FileView, Overview, ThreadList, ThreadRow, ThreadView } from './view-types.ts';

export function overview({ owner, threads, drafts, scheduled, labels, settings }: State): Overview {
  const unread = threads.filter((thread) => thread.unread && thread.place !== 'trash' && thread.place !== 'spam');
  return {
    owner,
    unread: unread.filter(({ place }) => place === 'inbox').length,
    spam: threads.filter(({ place }) => place === 'spam').length,
    drafts: drafts.length,
    scheduled: scheduled.length,
    settings,
    labels: labels.map((label) => ({
      ...label,
      unread: unread.filter(({ labelIds }) => labelIds.includes(label.id)).length,
    })),
  };
}

/** Newest first; of two at the same instant, the one filed later. */
export function threadList(state: State, test: Test, page: string | undefined, nowMs: number): ThreadList {
  const threads = new Map(state.threads.map((thread) => [thread.id, thread]));
  const latest = new Map<string, number>();
  const met = new Set<string>();
  for (const mail of state.mails) {
    const { threadId, atMs } = mail;
    latest.set(threadId, Math.max(atMs, latest.get(threadId) ?? 0));
    if (!met.has(threadId) && test({ mail, thread: threads.get(threadId) })) met.add(threadId);
  }
  const all = state.threads
    .filter(({ id }) => met.has(id))
    .reverse()
    .sort((a, b) => (latest.get(b.id) ?? 0) - (latest.get(a.id) ?? 0));
  const { pageSize } = state.settings;
  const paged = pageOf(all, page, pageSize);
  const drafts = state.drafts.filter((draft) =>
    test({ mail: { ...draft, from: state.owner, quoted: '', atMs: nowMs } }),
  );
  return {
    ...paged,
    items: paged.items.map((thread) => threadRow(state, thread, mailsIn(state, thread))),
    first: (paged.page - 1) * pageSize + 1,
    allIds: all.map(({ id }) => id),
    drafts: paged.page === 1 ? drafts.reverse().map((draft) => draftRow(state, draft)) : [],
  };
}

export function threadView(state: State, thread: Thread): ThreadView {
  const mails = mailsIn(state, thread).map((mail) => {
    const { id, from, body, quoted, atMs } = mail;
    return { id, from, body, quoted, atMs, ...envelopeOf(state, mail) };
  });
  const unsent = [...state.drafts, ...state.scheduled].filter((one) => sourceOf(state, one)?.threadId === thread.id);
  return { ...thread, mails, drafts: unsent.map((draft) => draftRow(state, draft)) };
}

export function envelopeOf(state: State, { to, cc, bcc, fileIds }: Pick<Mail, 'to' | 'cc' | 'bcc' | 'fileIds'>) {
  const named = (emails: string[]) => emails.map((email) => addressOf(state, email));
  return { to: named(to), cc: named(cc), bcc: named(bcc), files: fileIds.map((id) => fileView(state, id)) };
}

export function draftRow(state: State, { id, to, subject, body, at }: Draft & { at?: Moment }): DraftRow {
  return { id, people: namesOf(state, to), subject, snippet: snippetOf(body), at };
}

export function fileView(state: State, id: string): FileView {
  const { name, base64 } = found(state.files, id, 'That attachment is no longer available.');
  return { id, name, bytes: Buffer.byteLength(base64, 'base64') };
}

function threadRow(state: State, thread: Thread, mails: Mail[]): ThreadRow {
  const senders = [...new Set(mails.map(({ from }) => (from.email === state.owner.email ? 'me' : from.name)))];
  const last = mails.at(-1);
  return {
    ...thread,
    people: senders.join() === 'me' ? `To: ${namesOf(state, mails[0]?.to ?? [])}` : senders.join(', '),
    count: mails.length,
    snippet: snippetOf(last?.body ?? ''),
    hasFiles: mails.some(({ fileIds }) => fileIds.length > 0),
    atMs: last?.atMs ?? 0,
  };
}

function namesOf(state: State, emails: string[]): string {
  return emails.map((email) => addressOf(state, email).name).join(', ');
}

function snippetOf(body: string): string {
  const line = body.replace(/\s+/g, ' ');
  return line.length > 70 ? `${line.slice(0, 70).replace(/ \S*$/, '')}…` : line;
}
