import type { User } from '../../../fixtures/index.ts';
import { occurrencesOf } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar, Occurrence } from '../../../sites/gocalendar/model.ts';
import type { Address, Mail } from '../../../sites/gomail/model.ts';
import { required } from '../../../sites/kit/index.ts';
import type { Office } from './office.ts';

export interface Turn {
  from: Address;
  to?: Address[];
  /** Its paragraphs. */
  says: string[];
}

/** A conversation, and what a reader must find in it. */
export interface Reading {
  mail: Mail;
  facts: string[];
}

/** A conversation in the inbox, a mail a day, whose last mail came `daysAgo`. */
export function inboxThread(office: Office, daysAgo: number, subject: string, turns: Turn[]): Reading {
  const mails: Mail[] = [];
  for (const [index, { says, ...parties }] of turns.entries()) {
    const topic = mails[0] ? { subject: `Re: ${subject}`, threadId: mails[0].threadId } : { subject };
    mails.push(office.received(daysAgo + turns.length - 1 - index, { ...parties, ...topic, body: says.join('\n\n') }));
  }
  const isTheirs = ({ from }: Pick<Turn, 'from'>): boolean => from.email !== office.setting.user.email;
  return {
    mail: required(mails.find(isTheirs), 'a mail from the other side'),
    facts: turns.filter(isTheirs).flatMap(({ says }) => says),
  };
}

export async function readThreads(user: User, office: Office, readings: Reading[]): Promise<void> {
  for (const { mail, facts } of readings) {
    await office.open(user, mail);
    for (const fact of facts) await office.sees(user, fact);
  }
}

/** Removes each event, or whole series, that is in the way on one of these days. */
export function clearDays(calendar: Calendar, from: string, to: string, isInTheWay: (shown: Occurrence) => boolean) {
  const shown = occurrencesOf(calendar.events, from, to, calendar.owner.timeZone);
  const gone = new Set(shown.filter(isInTheWay).map(({ id }) => id));
  calendar.events = calendar.events.filter(({ id }) => !gone.has(id));
}
