import { z } from 'zod';
import type { Paged } from '../kit/index.ts';

export interface Address {
  name: string;
  email: string;
}

export interface Contact extends Address {
  note: string;
}

export const Place = z.enum(['inbox', 'archive', 'trash', 'spam']);
export type Place = z.infer<typeof Place>;

/** A conversation is filed, starred and labelled as a whole. */
export interface Thread {
  id: string;
  subject: string;
  place: Place;
  unread: boolean;
  starred: boolean;
  /** Sorted, so that taking a label off and putting it back changes nothing. */
  labelIds: string[];
}

export interface Mail {
  id: string;
  threadId: string;
  from: Address;
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  /** Plain text, without what it quotes. */
  body: string;
  quoted: string;
  fileIds: string[];
  atMs: number;
}

interface StoredFile {
  id: string;
  name: string;
  base64: string;
}

export interface Label {
  id: string;
  name: string;
  colour: string;
}

const Recipients = z
  .array(z.string().trim().toLowerCase().min(1).max(254, 'An address may be 254 characters at most.'))
  .max(50, 'A field may hold 50 recipients at most.')
  .transform((emails) => [...new Set(emails)]);

/** The mail that a message answers or passes on. */
export const Origin = z.object({ kind: z.enum(['reply', 'reply-all', 'forward']), mailId: z.string() });
export type Origin = z.infer<typeof Origin>;

export const Message = z.object({
  to: Recipients,
  cc: Recipients,
  bcc: Recipients,
  subject: z.string().trim().max(250, 'A subject may be 250 characters at most.'),
  body: z.string().trim().max(50_000, 'This message is too long.'),
  fileIds: z.array(z.string()).max(10, 'A message may have 10 attachments at most.'),
  origin: Origin.nullable(),
});
export type Message = z.infer<typeof Message>;

export interface Draft extends Message {
  id: string;
}

export interface State {
  owner: Address;
  contacts: Contact[];
  labels: Label[];
  threads: Thread[];
  mails: Mail[];
  drafts: Draft[];
  /** Attachments, and uploads that may yet become one. */
  files: StoredFile[];
}

export const Sending = Message.extend({ draftId: z.string().optional() });

export const Upload = z.object({
  name: z.string().trim().min(1).max(200, 'That file name is too long.'),
  base64: z.base64().max(7_000_000, 'An attachment may be 5 MB at most.'),
});

export const LabelName = z.object({
  name: z.string().trim().min(1, 'Give the label a name.').max(40, 'A label name may be 40 characters at most.'),
});

export const ThreadIds = z.object({ ids: z.array(z.string()).min(1, 'Select a conversation first.') });

export const ThreadEdit = ThreadIds.extend({
  place: Place.optional(),
  unread: z.boolean().optional(),
  starred: z.boolean().optional(),
  addLabel: z.string().optional(),
  removeLabel: z.string().optional(),
});
export type ThreadEdit = z.infer<typeof ThreadEdit>;

export interface Events {
  /** `box` is a folder, a label's id or `search`; `ids` are the conversations on the page that was served. */
  threads_listed: { box: string; query: string; page: number; ids: string[] };
  thread_viewed: { id: string };
  threads_edited: ThreadEdit;
  threads_deleted: { ids: string[] };
  contacts_searched: { query: string };
  drafts_listed: { ids: string[] };
  draft_viewed: { id: string };
  draft_saved: { id: string };
  draft_discarded: { id: string };
  mail_sent: Message & { id: string; threadId: string };
  file_uploaded: { id: string; name: string };
  file_downloaded: { id: string; name: string };
  label_created: { id: string; name: string };
  label_renamed: { id: string; name: string };
  label_deleted: { id: string };
}

export interface Overview {
  owner: Address;
  unread: number;
  spam: number;
  drafts: number;
  labels: (Label & { unread: number })[];
}

export interface ThreadRow extends Thread {
  people: string;
  count: number;
  snippet: string;
  hasFiles: boolean;
  atMs: number;
}

export interface ThreadList extends Paged<ThreadRow> {
  first: number;
  /** For "select all", which reaches past the page. */
  allIds: string[];
}

export interface DraftRow {
  id: string;
  people: string;
  subject: string;
  snippet: string;
}

export interface FileView {
  id: string;
  name: string;
  bytes: number;
}

export interface MailView extends Pick<Mail, 'id' | 'from' | 'body' | 'quoted' | 'atMs'> {
  to: Address[];
  cc: Address[];
  bcc: Address[];
  files: FileView[];
}

export interface ThreadView extends Thread {
  mails: MailView[];
}

/** What the compose window opens with. */
export interface Composition extends Pick<Message, 'subject' | 'body' | 'origin'> {
  draftId?: string;
  to: Address[];
  cc: Address[];
  bcc: Address[];
  files: FileView[];
  quoted: string;
}
