import { occurrencesOf } from '../../../sites/gocalendar/index.ts';
import type { State } from '../../../sites/gocalendar/model.ts';
import { formatDay } from '../../../sites/kit/index.ts';

/** Such as "Tuesday, June 9". */
export const spokenDay = (day: string): string => formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' });

/** Empties the seeded calendar on days of travel, so that nothing at home seems to stand in the way. */
export function clearDays(calendar: State, first: string, last: string): void {
  for (const event of [...calendar.events]) {
    const days = occurrencesOf([event], first, last, calendar.owner.timeZone).map(({ on }) => on);
    if (event.repeat) event.skipped.push(...days);
    else if (days.length > 0) calendar.events.splice(calendar.events.indexOf(event), 1);
  }
}
