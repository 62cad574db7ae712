import type { DeliveredLetter } from '../kit/index.ts';
import { fileMail } from './filing.ts';
import type { Mail, MailFilter, State, Thread, ThreadEdit } from './model.ts';
import { arrivalTest } from './search.ts';

type Change = Omit<ThreadEdit, 'ids'>;

/** A snoozed conversation waits in the archive, and any move wakes it. Returns the change that undoes this one. */
export function editThread(thread: Thread, { addLabel, removeLabel, snoozedUntil, ...fields }: Change): Change {
  const before = { ...thread };
  const labelIds = [...new Set(thread.labelIds.concat(addLabel ?? []))].filter((id) => id !== removeLabel).sort();
  Object.assign(thread, fields, { labelIds }, fields.place && { snoozedUntil: null });
  if (snoozedUntil) Object.assign(thread, { place: 'archive', snoozedUntil: { ...snoozedUntil } });

  const hasMoved = thread.place !== before.place || thread.snoozedUntil !== before.snoozedUntil;
  return {
    ...(hasMoved && (before.snoozedUntil ? { snoozedUntil: before.snoozedUntil } : { place: before.place })),
    ...(thread.unread !== before.unread && { unread: before.unread }),
    ...(thread.starred !== before.starred && { starred: before.starred }),
    ...(addLabel && !before.labelIds.includes(addLabel) && { removeLabel: addLabel }),
    ...(removeLabel && before.labelIds.includes(removeLabel) && { addLabel: removeLabel }),
  };
}

/** Runs a filter over these mails, but for those in Trash and Spam. Returns the conversations that it met. */
export function runFilter(state: State, filter: MailFilter, mails: readonly Mail[]): Thread[] {
  const { query, place, markRead, star, labelId } = filter;
  const test = arrivalTest(state, query);
  const ids = new Set(mails.filter((mail) => test({ mail })).map(({ threadId }) => threadId));
  const threads = state.threads.filter((one) => ids.has(one.id) && one.place !== 'trash' && one.place !== 'spam');
  for (const thread of threads) {
    editThread(thread, {
      ...(place && place !== thread.place && { place }),
      ...(markRead && { unread: false }),
      ...(star && { starred: true }),
      ...(labelId && { addLabel: labelId }),
    });
  }
  return threads;
}

export function runFilters(state: State, arrived: Mail): void {
  for (const filter of state.filters) runFilter(state, filter, [arrived]);
}

export function receiveLetter(state: State, { id, from, subject, body, atMs }: DeliveredLetter): void {
  const to = [state.owner.email];
  const mail = { id, threadId: id, from, to, cc: [], bcc: [], subject, body, quoted: '', fileIds: [], atMs };
  fileMail(state, mail);
  runFilters(state, mail);
}
