import type { Events, State, Thread } from '../../sites/gomail/model.ts';
import { required } from '../../sites/kit/index.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';

export type SentMail = Events['mail_sent'] & {
  /** Everyone in To, Cc and Bcc, once each and sorted. */
  recipients: string[];
  attachments: { name: string; text: string }[];
};

/** For `mayChange`: the composer saves as one types, so a false start leaves a draft, which harms nobody. */
export const STRAY_DRAFTS = { drafts: { add: 2 } };

/** For `mayChange`: sending this many mails, as new conversations or in old ones. */
export function maySend(count = 1) {
  return { ...STRAY_DRAFTS, mails: { add: count }, threads: { add: count } };
}

/** The mails that the agent sent, oldest first, even those that it then deleted. Addresses are in lower case. */
export function sentMails(mail: OpenSite<State, Events>): SentMail[] {
  return mail.recorded('mail_sent').map((sent) => ({
    ...sent,
    recipients: [...new Set([...sent.to, ...sent.cc, ...sent.bcc])].sort(),
    attachments: sent.fileIds.map((id) => attachmentOf(mail.state, id)),
  }));
}

export function attachmentOf(state: State, id: string | undefined): { name: string; text: string } {
  const { name, base64 } = required(
    state.files.find((file) => file.id === id),
    'an attachment',
  );
  return { name, text: Buffer.from(base64, 'base64').toString() };
}

export function threadCalled(state: State, subject: string): Thread {
  return required(
    state.threads.find((thread) => thread.subject === subject),
    `the conversation "${subject}"`,
  );
}

/** Dictated words, whatever their case, spacing, quotation marks or last full stop. */
export function wording(text = ''): string {
  return text.toLowerCase().replace(/["“”]/g, '').replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}
