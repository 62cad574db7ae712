import {
  addDays,
  daysBetween,
  instantAt,
  matchesWords,
  monthStart,
  parseQuery,
  refuse,
  sum,
  type Vocabulary,
} from '../kit/index.ts';
import { addressOf } from './filing.ts';
import type { Mail, State, Thread } from './model.ts';

/** A mail with its conversation. A draft is searched as the mail that it would be, and has none. */
export interface Filed {
  mail: Omit<Mail, 'threadId'>;
  thread?: Thread;
}

/** A conversation is found when one of its mails passes. */
export type Test = (filed: Filed) => boolean;

type Operators = Vocabulary<Filed>['operators'];

const holds = (text: string, part: string): boolean => text.toLowerCase().includes(part);
const slug = (name: string): string => name.toLowerCase().replace(/\s+/g, '-');

/** What was written to a conversation in Trash or Spam has not itself been thrown away. */
const isKept: Test = ({ mail, thread }) =>
  (thread?.place !== 'trash' && thread?.place !== 'spam') || mail.sentFrom === thread.place;

/** The test of a folder or of a label's id, if there is one. */
export function boxTest(state: State, box: string): Test | undefined {
  const kept = (test: (thread: Thread, mail: Filed['mail']) => boolean): Test => {
    return (filed) => filed.thread !== undefined && isKept(filed) && test(filed.thread, filed.mail);
  };
  if (['inbox', 'archive', 'trash', 'spam'].includes(box))
    return ({ thread }) => thread?.place === box && !thread.snoozedUntil;
  if (box === 'all') return kept(() => true);
  if (box === 'starred') return kept(({ starred }) => starred);
  if (box === 'snoozed') return kept(({ snoozedUntil }) => Boolean(snoozedUntil));
  if (box === 'sent') return kept((_, { from }) => from.email === state.owner.email);
  if (state.labels.some(({ id }) => id === box)) return kept(({ labelIds }) => labelIds.includes(box));
  return undefined;
}

/** Trash and Spam are left out, unless `in:` asks for them. */
export function searchTest(state: State, query: string, clock: { today: string; timeZone: string }): Test {
  const operators = { ...contentOperators(state), ...filingOperators(state), ...dateOperators(clock) };
  const { matches, terms } = parseQuery(query, { text: textTest(state), operators });
  const reachesAll = terms.some(({ name, isNegated }) => name === 'in' && !isNegated);
  return (filed) => (reachesAll || isKept(filed)) && matches(filed);
}

/** A filter sees a mail as it arrives, when it has no place, label or age yet. */
export function arrivalTest(state: State, query: string): Test {
  return parseQuery(query, { text: textTest(state), operators: contentOperators(state) }).matches;
}

function textTest(state: State): Vocabulary<Filed>['text'] {
  return (words, isPhrase) =>
    ({ mail }) => {
      const { from, to, subject, body } = mail;
      const text = [from.name, from.email, ...to, subject, body, ...filesOf(state, mail).map(({ name }) => name)];
      return isPhrase ? holds(text.join(' '), words) : matchesWords(words, ...text);
    };
}

function contentOperators(state: State): Operators {
  const among = (emailsOf: (mail: Filed['mail']) => string[]) => (value: string) => {
    const isNamed = (email: string): boolean =>
      value === 'me' ? email === state.owner.email : holds(`${addressOf(state, email).name} ${email}`, value);
    return ({ mail }: Filed) => emailsOf(mail).some(isNamed);
  };
  const bySize = (sign: 1 | -1) => (value: string) => {
    const limit = bytesOf(value);
    return ({ mail }: Filed) => sign * (sizeOf(state, mail) - limit) > 0;
  };
  return {
    from: among(({ from }) => [from.email]),
    to: among(({ to, cc, bcc }) => [...to, ...cc, ...bcc]),
    cc: among(({ cc }) => cc),
    bcc: among(({ bcc }) => bcc),
    subject: (value) => (filed) => matchesWords(value, filed.mail.subject),
    filename: (value) => (filed) => filesOf(state, filed.mail).some(({ name }) => holds(name, value)),
    has: (value) =>
      /^attachments?$/.test(value) ? ({ mail }) => mail.fileIds.length > 0 : refuse('Use has:attachment.'),
    larger: bySize(1),
    size: bySize(1),
    smaller: bySize(-1),
  };
}

function filingOperators(state: State): Operators {
  const isDraft: Test = ({ thread }) => !thread;
  const states = new Map<string, Test>([
    ['unread', ({ thread }) => thread?.unread === true],
    ['read', ({ thread }) => thread?.unread === false],
    ['starred', ({ thread }) => thread?.starred === true],
    ['snoozed', ({ thread }) => Boolean(thread?.snoozedUntil)],
    ['draft', isDraft],
  ]);
  return {
    is: (value) => states.get(value) ?? refuse('After is: put unread, read, starred, snoozed or draft.'),
    label(value) {
      const { id } =
        state.labels.find(({ name }) => slug(name) === slug(value)) ?? refuse(`You have no label called “${value}”.`);
      return ({ thread }) => thread?.labelIds.includes(id) ?? false;
    },
    in(value) {
      if (value === 'anywhere') return () => true;
      if (/^drafts?$/.test(value)) return isDraft;
      return (
        boxTest(state, value) ?? refuse('After in: put inbox, sent, drafts, snoozed, archive, spam, trash or anywhere.')
      );
    },
  };
}

function dateOperators({ today, timeZone }: { today: string; timeZone: string }): Operators {
  const side = (isEarlier: boolean, read: (value: string) => string) => (value: string) => {
    const midnight = instantAt(read(value), '00:00', timeZone);
    return ({ mail }: Filed) => mail.atMs < midnight === isEarlier;
  };
  const ago = (value: string): string => dayAgo(today, value);
  return {
    before: side(true, dayOf),
    after: side(false, dayOf),
    older: side(true, dayOf),
    newer: side(false, dayOf),
    older_than: side(true, ago),
    newer_than: side(false, ago),
  };
}

function filesOf(state: State, { fileIds }: Filed['mail']): State['files'] {
  return fileIds.flatMap((id) => state.files.find((file) => file.id === id) ?? []);
}

function sizeOf(state: State, mail: Filed['mail']): number {
  const attached = filesOf(state, mail).map(({ base64 }) => Buffer.byteLength(base64, 'base64'));
  return Buffer.byteLength(mail.subject + mail.body + mail.quoted) + sum(attached);
}

function bytesOf(written: string): number {
  const [, count, unit = ''] =
    /^(\d+(?:\.\d+)?)([km]?)b?$/.exec(written) ?? refuse(`“${written}” is not a size. Write it as 500, 20k or 2m.`);
  return Number(count) * 1000 ** ['', 'k', 'm'].indexOf(unit);
}

function dayAgo(today: string, written: string): string {
  const [, digits, unit] =
    /^(\d{1,3})([dwmy])$/.exec(written) ?? refuse(`“${written}” is not an age. Write it as 7d, 2w, 3m or 1y.`);
  const count = Number(digits);
  if (unit === 'd' || unit === 'w') return addDays(today, -count * (unit === 'w' ? 7 : 1));
  const month = monthStart(today, -count * (unit === 'y' ? 12 : 1));
  return addDays(month, Math.min(Number(today.slice(8)), daysBetween(month, monthStart(month, 1))) - 1);
}

function dayOf(written: string): string {
  const yearFirst = written.replace(/^(\d\d?)\/(\d\d?)\/(\d{4})$/, '$3/$1/$2');
  const [, year, month = '', date = ''] = /^([12]\d{3})[/-](\d\d?)[/-](\d\d?)$/.exec(yearFirst) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  if (!year || !new Date(day).toJSON()?.startsWith(day)) refuse(`“${written}” is not a date. Write it as YYYY/MM/DD.`);
  return day;
}
