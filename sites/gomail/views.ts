import { found, pageOf } from '../kit/index.ts';
import { addressOf, mailsIn } from './filing.ts';
import type {
  Draft,
  DraftRow,
  FileView,
  Mail,
  Overview,
  State,
  Thread,
  ThreadList,
  ThreadRow,
  ThreadView,
} from './model.ts';
import type { Filter } from './search.ts';

const PAGE_SIZE = 10;

export function overview({ owner, threads, drafts, labels }: State): Overview {
  const unread = threads.filter((thread) => thread.unread && thread.place !== 'trash' && thread.place !== 'spam');
  return {
    owner,
    unread: unread.filter(({ place }) => place === 'inbox').length,
    spam: threads.filter(({ place }) => place === 'spam').length,
    drafts: drafts.length,
    labels: labels.map((label) => ({
      ...label,
      unread: unread.filter(({ labelIds }) => labelIds.includes(label.id)).length,
    })),
  };
}

/** Newest first; of two at the same instant, the one filed later. */
export function threadList(state: State, filter: Filter, page: string | undefined): ThreadList {
  const rows = state.threads
    .flatMap((thread) => {
      const mails = mailsIn(state, thread);
      return mails.some((mail) => filter(mail, thread)) ? [threadRow(state, thread, mails)] : [];
    })
    .reverse()
    .sort((a, b) => b.atMs - a.atMs);
  const paged = pageOf(rows, page, PAGE_SIZE);
  return { ...paged, first: (paged.page - 1) * PAGE_SIZE + 1, allIds: rows.map(({ id }) => id) };
}

export function threadView(state: State, thread: Thread): ThreadView {
  const mails = mailsIn(state, thread).map((mail) => {
    const { id, from, body, quoted, atMs } = mail;
    return { id, from, body, quoted, atMs, ...envelopeOf(state, mail) };
  });
  return { ...thread, mails };
}

export function envelopeOf(state: State, { to, cc, bcc, fileIds }: Pick<Mail, 'to' | 'cc' | 'bcc' | 'fileIds'>) {
  const named = (emails: string[]) => emails.map((email) => addressOf(state, email));
  return { to: named(to), cc: named(cc), bcc: named(bcc), files: fileIds.map((id) => fileView(state, id)) };
}

export function draftRow(state: State, { id, to, subject, body }: Draft): DraftRow {
  return { id, people: namesOf(state, to), subject, snippet: snippetOf(body) };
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
