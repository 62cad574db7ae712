import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Link } from 'wouter';
import { formatDay, minutesOf, wallClockAt } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { setup } from '../../kit/ui/setup.ts';
import { useDayloom } from './context.ts';
import type { GridProps } from './drag.ts';
import { EventButton } from './EventButton.tsx';
import { blocksOn, eventsOn } from './layout.ts';
import { DAY_MINUTES, hoursOf, inZone, lastDayOf, longDay, offsetLabel, shortTime, timeOf } from './time.ts';

const HOURS = Array.from({ length: 24 }, (_, hour) => timeOf(hour * 60));
const FIRST_HOUR_SHOWN = 7.75;

const share = (minutes: number): string => `${(minutes / DAY_MINUTES) * 100}%`;

export function TimeGrid({ days, events, grab }: GridProps): ReactNode {
  const { date, preferences } = useDayloom();
  const { timeZone, secondZone } = preferences;
  const zones = secondZone && secondZone !== timeZone ? [secondZone, timeZone] : [timeZone];
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, (scroller.current.scrollHeight * FIRST_HOUR_SHOWN) / 24);
  }, []);
  const columns = { gridTemplateColumns: `repeat(${zones.length}, 62px) repeat(${days.length}, minmax(0, 1fr))` };

  return (
    <>
      <div className="day-heads" style={columns}>
        {zones.map((zone) => (
          <small key={zone}>{offsetLabel(zone, date)}</small>
        ))}
        {days.map((day) => (
          <div key={day} data-day={day}>
            <Link href={`/day/${day}`} aria-label={longDay(day)} className={classes(day === setup.today && 'today')}>
              {formatDay(day, { weekday: 'short' })} <b>{Number(day.slice(8))}</b>
            </Link>
            {eventsOn(events, day)
              .filter(({ allDay }) => allDay)
              .map((event) => (
                <EventButton key={event.id + event.on} event={event} className="chip filled" grab={grab}>
                  {event.title}
                </EventButton>
              ))}
          </div>
        ))}
      </div>
      <div ref={scroller} className="hours" style={columns}>
        {zones.map((zone) => (
          <div key={zone} className="gutter" aria-hidden={zone === timeZone}>
            {HOURS.map((start) => (
              <small key={start}>{shortTime(inZone({ date, start }, timeZone, zone).start)}</small>
            ))}
          </div>
        ))}
        {days.map((day) => (
          <Column key={day} day={day} events={events} grab={grab} />
        ))}
      </div>
    </>
  );
}

function Column({ day, events, grab }: Omit<GridProps, 'days'> & { day: string }): ReactNode {
  const { quickCreate, preferences } = useDayloom();
  const now = wallClockAt(Date.now(), preferences.timeZone);
  const weekday = formatDay(day, { weekday: 'short' });
  const create = ({ currentTarget, clientY }: MouseEvent, hour: string): void => {
    const { top, height } = currentTarget.getBoundingClientRect();
    const isLowerHalf = clientY - top > height / 2 + 1;
    quickCreate({ date: day, start: timeOf(minutesOf(hour) + (isLowerHalf ? 30 : 0)) }, currentTarget);
  };

  return (
    <section className="column" aria-label={longDay(day)} data-day={day}>
      {blocksOn(events, day).map(({ event, from, to, lane, lanes }) => (
        <div
          key={event.id + event.on}
          className={classes('block', to - from < 45 && 'short')}
          style={{
            top: share(from),
            height: share(to - from),
            left: `${(94 * lane) / lanes}%`,
            width: `${94 / lanes}%`,
          }}
        >
          <EventButton event={event} className="filled" grab={grab}>
            <b>{event.title}</b> <span>{to - from < 45 ? shortTime(event.start) : hoursOf(event)}</span>
          </EventButton>
          {lastDayOf(event) === day && (
            <div
              role="separator"
              aria-label={`End of ${event.title}`}
              className="handle"
              onPointerDown={(press) => grab(press, 'resize', event)}
            />
          )}
        </div>
      ))}
      {HOURS.map((hour) => (
        <button
          key={hour}
          type="button"
          tabIndex={-1}
          className="slot"
          aria-label={`${weekday} ${shortTime(hour)}`}
          onClick={(click) => create(click, hour)}
        />
      ))}
      {now.day === day && <i className="now" style={{ top: share(minutesOf(now.time)) }} />}
    </section>
  );
}
