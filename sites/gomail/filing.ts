import { createHash } from 'node:crypto';
import type { DescribedFile } from '../kit/index.ts';
import type { Address, Mail, Message, State, Thread } from './model.ts';

export interface PlantedMail {
  from: Address;
  /** The mailbox's owner by default. */
  to?: readonly (Address | string)[];
  cc?: readonly (Address | string)[];
  subject: string;
  body: string;
  atMs: number;
  attachments?: readonly ({ name: string } & ({ text: string } | { described: DescribedFile }))[];
  /** Joins this conversation, in place of starting one. */
  threadId?: string;
}

/** Adds a mail to its conversation. A new one starts unread in the inbox, unless the owner wrote it. */
export function fileMail(state: State, mail: Mail): void {
  state.mails.push(mail);
  if (state.threads.some(({ id }) => id === mail.threadId)) return;
  const isIncoming = mail.from.email !== state.owner.email || isForOwner(state, mail);
  state.threads.push({
    id: mail.threadId,
    subject: mail.subject,
    place: isIncoming ? 'inbox' : 'archive',
    unread: isIncoming,
    starred: false,
    labelIds: [],
    snoozedUntil: null,
  });
}

/** Puts a mail in the mailbox before a trial starts. Its id does not tell it from the seed's own. */
export function plantMail(state: State, planted: PlantedMail): Mail {
  const { from, to = [state.owner], cc = [], subject, body, atMs, attachments = [] } = planted;
  const id = createHash('sha1').update(`${state.mails.length} ${atMs} ${subject}`).digest('hex').slice(0, 10);
  const files = attachments.map(({ name, ...content }, index) => ({
    id: `${id}-${index + 1}`,
    name,
    ...('text' in content ? { base64: Buffer.from(content.text).toString('base64') } : { base64: '', ...content }),
  }));
  const mail: Mail = {
    id,
    threadId: planted.threadId ?? id,
    from: { name: from.name, email: emailOf(from) },
    to: to.map(emailOf),
    cc: cc.map(emailOf),
    bcc: [],
    subject,
    body,
    quoted: '',
    fileIds: files.map((file) => file.id),
    atMs,
  };
  state.files.push(...files);
  fileMail(state, mail);
  return mail;
}

/** The mail that a message answers or passes on. */
export function sourceOf(state: State, { origin }: Pick<Message, 'origin'>): Mail | undefined {
  return origin ? state.mails.find(({ id }) => id === origin.mailId) : undefined;
}

/** Oldest first. */
export function mailsIn(state: State, thread: Pick<Thread, 'id'>): Mail[] {
  return state.mails.filter(({ threadId }) => threadId === thread.id).sort((a, b) => a.atMs - b.atMs);
}

/** An address with the name that the mailbox knows it by, or else with itself as its name. */
export function addressOf(state: State, email: string): Address {
  const known =
    (email === state.owner.email ? state.owner : state.contacts.find((person) => person.email === email)) ??
    state.mails.find(({ from }) => from.email === email)?.from;
  return { name: known?.name ?? email, email };
}

export function isForOwner({ owner }: State, { to, cc, bcc }: Mail): boolean {
  return [...to, ...cc, ...bcc].includes(owner.email);
}

function emailOf(party: Address | string): string {
  return (typeof party === 'string' ? party : party.email).toLowerCase();
}
