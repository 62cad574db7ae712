import { z } from 'zod';
import type { DescribedFile } from '../kit/index.ts';

export interface Address {
  name: string;
  email: string;
}

export interface Contact extends Address {
  id: string;
  phone: string;
  note: string;
}

/** On the user's clocks. */
export const Moment = z.object({
  day: z.iso.date('Choose a date.').regex(/^20/, 'Choose a date before 2100.'),
  time: z.iso.time({ precision: -1, error: 'Choose a time.' }),
});
export type Moment = z.infer<typeof Moment>;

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
  /** When it comes back from the archive to the inbox. */
  snoozedUntil: Moment | null;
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
  /** Where its conversation lay when it was sent, if that had been thrown away. */
  sentFrom?: 'trash' | 'spam';
}

interface StoredFile {
  id: string;
  name: string;
  base64: string;
  /** In place of `base64`, which is then empty: it is made when it is fetched, and has no size until then. */
  described?: DescribedFile;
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

export interface ScheduledMail extends Draft {
  at: Moment;
}

export const FilterFields = z
  .object({
    query: z.string().trim().min(1, 'Say which mail the filter is for.'),
    place: z.enum(['archive', 'trash']).nullable(),
    markRead: z.boolean(),
    star: z.boolean(),
    labelId: z.string().nullable(),
    includesExisting: z.boolean(),
  })
  .refine((one) => one.place || one.markRead || one.star || one.labelId, 'Choose what the filter does.');
export type FilterFields = z.infer<typeof FilterFields>;
export type MailFilter = Omit<FilterFields, 'includesExisting'> & { id: string };

export const Settings = z.object({
  pageSize: z.literal([10, 25, 50, 100], 'A page may have 10, 25, 50 or 100 conversations.'),
  signature: z.string().trim().max(1000, 'A signature may be 1,000 characters at most.'),
});
export type Settings = z.infer<typeof Settings>;

export interface State {
  owner: Address;
  contacts: Contact[];
  labels: Label[];
  threads: Thread[];
  mails: Mail[];
  drafts: Draft[];
  /** Attachments, and uploads that may yet become one. */
  files: StoredFile[];
  scheduled: ScheduledMail[];
  filters: MailFilter[];
  settings: Settings;
}

export const Sending = Message.extend({ draftId: z.string().optional() });

export const Scheduling = Sending.extend({ at: Moment });

export const ContactFields = z.object({
  name: z.string().trim().min(1, 'Give the contact a name.').max(80, 'A name may be 80 characters at most.'),
  email: z.string().trim().toLowerCase().max(254).pipe(z.email('Enter an email address, such as ana@example.com.')),
  phone: z
    .string()
    .trim()
    .regex(/^([\d\s()+.-]{7,24})?$/, 'Enter a phone number in digits, or leave it empty.'),
  note: z.string().trim().max(200, 'A note may be 200 characters at most.'),
});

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
  snoozedUntil: Moment.optional(),
});
export type ThreadEdit = z.infer<typeof ThreadEdit>;

export interface Events {
  /** `box` is a folder, a label's id or `search`; `ids` are the conversations on the page that was served. */
  threads_listed: { box: string; query: string; page: number; ids: string[] };
  thread_viewed: { id: string };
  threads_edited: ThreadEdit;
  threads_deleted: { ids: string[] };
  contacts_searched: { query: string };
  contacts_listed: { query: string; ids: string[] };
  contact_saved: { id: string };
  contact_deleted: { id: string };
  filters_listed: { ids: string[] };
  /** `threadIds` are the existing conversations that it was run on. */
  filter_saved: { id: string; threadIds: string[] };
  filter_deleted: { id: string };
  settings_changed: Settings;
  scheduled_listed: { ids: string[] };
  mail_scheduled: { id: string };
  schedule_cancelled: { id: string; draftId: string };
  drafts_listed: { ids: string[] };
  draft_viewed: { id: string };
  draft_saved: { id: string };
  draft_discarded: { id: string };
  mail_sent: Message & { id: string; threadId: string };
  file_uploaded: { id: string; name: string };
  /** A preview loads the file too. */
  file_downloaded: { id: string; name: string };
  label_created: { id: string; name: string };
  label_renamed: { id: string; name: string };
  label_deleted: { id: string };
}
