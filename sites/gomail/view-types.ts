import type { Paged } from '../kit/index.ts';
import type { Address, Label, Mail, Message, Moment, Settings, Thread } from './model.ts';

export interface Overview {
  owner: Address;
  unread: number;
  spam: number;
  drafts: number;
  scheduled: number;
  settings: Settings;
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
  /** Those that a search has found, on its first page. */
  drafts: DraftRow[];
}

export interface DraftRow {
  id: string;
  people: string;
  subject: string;
  snippet: string;
  /** When it goes, if it is scheduled. */
  at?: Moment;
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
  drafts: DraftRow[];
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
