import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { monthStart, WEEKDAYS } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { setup } from '../../kit/ui/setup.ts';
import { useDayloom } from './context.ts';
import type { GridProps } from './drag.ts';
import { EventButton } from './EventButton.tsx';
import { eventsOn } from './layout.ts';
import { longDay, shortTime } from './time.ts';

export function MonthGrid({ days, events, grab }: GridProps): ReactNode {
  const { date, quickCreate } = useDayloom();
  const lines = days.length > 35 ? 3 : 4;
  return (
    <div className="month">
      {WEEKDAYS.map((name) => (
        <small key={name}>{name.slice(0, 3)}</small>
      ))}
      {days.map((day) => {
        const all = eventsOn(events, day);
        const shown = all.length > lines ? all.slice(0, lines - 1) : all;
        return (
          <section
            key={day}
            aria-label={longDay(day)}
            data-day={day}
            className={classes(monthStart(day) !== monthStart(date) && 'outside')}
            onClick={({ target, currentTarget }) =>
              target === currentTarget && quickCreate({ date: day }, currentTarget)
            }
          >
            <Link href={`/day/${day}`} className={classes('number', day === setup.today && 'today')}>
              {Number(day.slice(8))}
            </Link>
            {shown.map((event) => (
              <EventButton key={event.id + event.on} event={event} className="chip filled" grab={grab}>
                {!event.allDay && <span>{shortTime(event.start)}</span>} {event.title}
              </EventButton>
            ))}
            {all.length > shown.length && (
              <Link href={`/day/${day}`} className="more">
                {all.length - shown.length} more
              </Link>
            )}
          </section>
        );
      })}
    </div>
  );
}
