import { instantAt, matchesWords, refuse } from '../kit/index.ts';
import { addressOf } from './filing.ts';
import type { Mail, State, Thread } from './model.ts';

/** A conversation is found when one of its mails passes. */
export type Filter = (mail: Mail, thread: Thread) => boolean;

const TERM = /(-?)(?:([a-z]+):\s*)?(?:"([^"]*)"|\(([^)]*)\)|(\S+))/gi;

const isKept = ({ place }: Thread): boolean => place !== 'trash' && place !== 'spam';
const holds = (text: string, part: string): boolean => text.toLowerCase().includes(part);
const slug = (name: string): string => name.toLowerCase().replace(/\s+/g, '-');

/** The filter of a folder or of a label's id, if there is one. */
export function boxFilter(state: State, box: string): Filter | undefined {
  if (['inbox', 'archive', 'trash', 'spam'].includes(box)) return (_, { place }) => place === box;
  if (box === 'all') return (_, thread) => isKept(thread);
  if (box === 'starred') return (_, thread) => isKept(thread) && thread.starred;
  if (box === 'sent') return ({ from }, thread) => isKept(thread) && from.email === state.owner.email;
  if (state.labels.some(({ id }) => id === box)) return (_, thread) => isKept(thread) && thread.labelIds.includes(box);
  return undefined;
}

/** Every term must hold. Trash and Spam are left out, unless `in:` asks for them. */
export function searchFilter(state: State, query: string, timeZone: string): Filter {
  const terms = [...query.toLowerCase().matchAll(TERM)].map(([, minus, operator = '', phrase, group, word]) => {
    const value = phrase ?? group ?? word ?? '';
    const test =
      operatorFilter(state, operator, value, timeZone) ??
      textFilter(state, `${operator} ${value}`.trim(), phrase !== undefined);
    return { test, isWanted: !minus, namesPlace: !minus && operator === 'in' };
  });
  const reachesAll = terms.some(({ namesPlace }) => namesPlace);
  return (mail, thread) =>
    (reachesAll || isKept(thread)) && terms.every(({ test, isWanted }) => test(mail, thread) === isWanted);
}

function operatorFilter(state: State, operator: string, value: string, timeZone: string): Filter | undefined {
  const isNamed = (email: string): boolean =>
    value === 'me' ? email === state.owner.email : holds(`${addressOf(state, email).name} ${email}`, value);
  switch (operator) {
    case 'from':
      return ({ from }) => isNamed(from.email);
    case 'to':
      return ({ to, cc, bcc }) => [...to, ...cc, ...bcc].some(isNamed);
    case 'cc':
      return ({ cc }) => cc.some(isNamed);
    case 'subject':
      return ({ subject }) => matchesWords(value, subject);
    case 'filename':
      return (mail) => holds(fileNames(state, mail), value);
    case 'has':
      if (!/^attachments?$/.test(value)) refuse('Use has:attachment.');
      return ({ fileIds }) => fileIds.length > 0;
    case 'is':
      if (value === 'starred') return (_, { starred }) => starred;
      if (value !== 'read' && value !== 'unread') refuse('Use is:unread, is:read or is:starred.');
      return (_, { unread }) => unread === (value === 'unread');
    case 'label': {
      const label = state.labels.find(({ name }) => slug(name) === slug(value));
      return (_, { labelIds }) => label !== undefined && labelIds.includes(label.id);
    }
    case 'in':
      if (value === 'anywhere') return () => true;
      return boxFilter(state, value) ?? refuse('After in: put inbox, sent, archive, spam, trash or anywhere.');
    case 'before':
    case 'after': {
      const midnight = instantAt(dayOf(value), '00:00', timeZone);
      return ({ atMs }) => (operator === 'before' ? atMs < midnight : atMs >= midnight);
    }
    default:
      return undefined;
  }
}

function textFilter(state: State, words: string, isPhrase: boolean): Filter {
  return (mail) => {
    const { from, to, subject, body } = mail;
    const text = [from.name, from.email, ...to, subject, body, fileNames(state, mail)].join(' ');
    return isPhrase ? holds(text, words) : matchesWords(words, text);
  };
}

function fileNames(state: State, { fileIds }: Mail): string {
  return fileIds.map((id) => state.files.find((file) => file.id === id)?.name).join(' ');
}

function dayOf(written: string): string {
  const yearFirst = written.replace(/^(\d\d?)\/(\d\d?)\/(\d{4})$/, '$3/$1/$2');
  const [, year, month = '', date = ''] = /^([12]\d{3})[/-](\d\d?)[/-](\d\d?)$/.exec(yearFirst) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  if (!year || !new Date(day).toJSON()?.startsWith(day)) refuse(`“${written}” is not a date. Write it as YYYY/MM/DD.`);
  return day;
}
