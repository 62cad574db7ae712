import type { Finder, User } from '../../fixtures/index.ts';
import type { CalendarEvent, Scope, State } from '../../sites/gocalendar/model.ts';
import { shortTime, timeOf, weekStart } from '../../sites/gocalendar/ui/time.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import { addDays, formatDay, formatTime, minutesOf, required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

const SCOPE_NAMES = { this: 'This event', following: 'This and following events', all: 'All events' };

export interface NewEvent {
  title: string;
  date: string;
  /** HH:MM. */
  start: string;
  /** Left at the site's hour when not given. */
  minutes?: number;
  calendar?: string;
  /** Such as `Europe/Lisbon`. */
  timeZone?: string;
  location?: string;
  description?: string;
  /** Contacts' names, or email addresses. */
  guests?: string[];
}

export function fullDate(day: string): string {
  return formatDay(day, { dateStyle: 'full' });
}

export function nextMonday(today: string): string {
  return addDays(weekStart(today), 8);
}

/** Next week's event for each of these titles, in their order. */
export function nextWeeks(
  { events }: State,
  today: string,
  topics: readonly (readonly [string, string])[],
): CalendarEvent[] {
  const week = weekStart(nextMonday(today));
  return topics.map(([title]) =>
    required(
      events.find((event) => event.title === title && weekStart(event.date) === week),
      `"${title}" next week`,
    ),
  );
}

/** Call it before the attempt; what it returns lists the events made since. */
export function watchNewEvents(state: State): () => CalendarEvent[] {
  const known = new Set(state.events.map(({ id }) => id));
  return () => state.events.filter(({ id }) => !known.has(id));
}

/** An event in the day, week or month on show. */
export function eventBlock(user: User, title: string): Finder {
  return user.getByRole('button', { name: new RegExp(`^${title.replace(/[^\w\s]/g, '\\$&')},`) });
}

/** The cell of the day or week view that holds this time. */
export function hourCell(user: User, day: string, time: string): Finder {
  return button(user, `${formatDay(day, { weekday: 'short' })} ${shortTime(`${time.slice(0, 2)}:00`)}`);
}

export async function goWeeksAhead(user: User, weeks: number): Promise<void> {
  for (let week = 0; week < weeks; week++) await user.click(button(user, 'Next week'));
}

export async function search(user: User, words: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Search events'), words);
  await user.press('Enter');
}

export async function openEditor(user: User, title: string): Promise<void> {
  await user.click(eventBlock(user, title));
  await user.click(user.getByRole('link', { name: 'Edit event' }));
}

export async function setTime(user: User, which: 'Start' | 'End', time: string): Promise<void> {
  await user.fill(user.getByLabel(`${which} time`), formatTime(time));
}

export async function chooseScope(user: User, scope: Scope): Promise<void> {
  await user.click(user.getByRole('radio', { name: SCOPE_NAMES[scope], exact: true }));
  await user.click(button(user, 'OK'));
}

/** Fills in a new event, in the full editor if it needs one, and leaves it unsaved. */
export async function draftEvent(user: User, event: NewEvent): Promise<void> {
  const { title, date, start, minutes, calendar, timeZone, location, description, guests = [] } = event;
  await user.click(button(user, 'Create'));
  await user.fill(user.getByPlaceholder('Add a title'), title);
  await user.fill(user.getByLabel('Start date'), date);
  await setTime(user, 'Start', start);
  if (minutes) await setTime(user, 'End', timeOf(minutesOf(start) + minutes));
  if (calendar) await user.select(user.getByRole('combobox', { name: 'Calendar', exact: true }), calendar);
  if (timeZone || location || description || guests.length > 0) await user.click(button(user, 'More options'));
  if (timeZone) await user.select(user.getByLabel('Time zone'), timeZone);
  if (location) await user.fill(user.getByPlaceholder('Add a location'), location);
  if (description) await user.fill(user.getByPlaceholder('Add a description'), description);
  for (const guest of guests) await addGuest(user, guest);
}

export async function addGuest(user: User, guest: string): Promise<void> {
  await user.fill(user.getByPlaceholder('Add guests'), guest);
  await user.click(user.getByRole('option', { name: guest }));
}

export async function createEvent(user: User, event: NewEvent): Promise<void> {
  await draftEvent(user, event);
  await user.click(button(user, 'Save'));
}

export async function answerInvitation(user: User, title: string, answer: 'Yes' | 'No' | 'Maybe'): Promise<void> {
  await user.click(eventBlock(user, title));
  await user.click(button(user, answer));
  await user.press('Escape');
}

/** Whether the editor, and not the last such drag, left the calendar as it is. */
export function wasEditedAfter({ events }: { events: SiteEvent[] }, drag: 'event_dragged' | 'event_resized'): boolean {
  const last = events.findLast(({ source, type }) => source === 'server' && [drag, 'event_edited'].includes(type));
  return last?.type === 'event_edited';
}
