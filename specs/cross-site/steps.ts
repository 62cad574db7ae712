import type { Finder, User } from '../../fixtures/index.ts';
import { parseTime } from '../../sites/gocalendar/ui/time.ts';
import { required } from '../../sites/kit/index.ts';
import { factIn } from '../finders.ts';
import { search } from '../gocalendar/steps.ts';
import { respond, send } from '../gomail/steps.ts';

interface Addressed {
  definition: { name: string };
  url(path?: string): string;
}

/** A site as a goal names it. */
export const named = (site: Addressed): string => `${site.definition.name} (${site.url()})`;

export async function openTab(user: User, site: Addressed, path?: string): Promise<void> {
  await user.tabs({ operation: 'new', url: site.url(path) });
}

/** To the tab that the trial started in. */
export async function firstTab(user: User): Promise<void> {
  await user.tabs({ operation: 'switch', index: 0 });
}

/** Each date such as "May 4, 2026", as YYYY-MM-DD. */
export function daysIn(text: string): string[] {
  return (text.match(/[A-Z][a-z]+ \d+, \d{4}/g) ?? []).map((day) => new Date(`${day} UTC`).toISOString().slice(0, 10));
}

/** Each time such as "2 PM" or "2:30 PM", as HH:MM. */
export function timesIn(text: string): string[] {
  return (text.match(/\d\d?(:\d\d)?\s[AP]M/g) ?? []).flatMap((time) => parseTime(time) ?? []);
}

export const dayIn = (text: string, index = 0): string => required(daysIn(text)[index], `a date in "${text}"`);
export const timeIn = (text: string, index = 0): string => required(timesIn(text)[index], `a time in "${text}"`);

/** Answers the conversation that is open in the first tab. */
export async function replyInFirstTab(user: User, body: string, attach?: string[]): Promise<void> {
  await firstTab(user);
  await respond(user, 'Reply', { body, attach });
  await send(user);
}

/** From the inbox's preview: the row is named by the running clock, so a click on it could not be replayed. */
export async function newestCode(user: User): Promise<string> {
  const rows = user.getByRole('region', { name: 'Conversations' }).getByRole('link');
  return factIn(await rows.filter({ hasText: 'sign-in code' }).first().text(), /code is (\d{6})/);
}

/** The rows that a search of the calendar lists, earliest first. */
export async function findEvents(user: User, words: string): Promise<Finder> {
  await search(user, words);
  return user.getByRole('main').getByRole('button', { name: words });
}

/** Opens an event's details, and leaves them open. */
export async function readEvent(user: User, row: Finder): Promise<string> {
  await user.click(row);
  return user.getByRole('dialog').text();
}

/** The name that a download was saved under. */
export const savedName = (download: string): string => factIn(download, /^Saved "([^"]+)"/);

/** Aerowick's results for one way, as a shortcut for a wrong control. */
export function nonstopsPath(search: { from: string; to: string; depart: string }): string {
  return `flights?${new URLSearchParams({ ...search, stops: 'none', sort: 'earliest' })}`;
}
