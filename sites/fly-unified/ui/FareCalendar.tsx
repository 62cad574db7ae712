import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, monthGrid, monthStart } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { CabinId, DayFare } from '../model.ts';
import { dollars, queryOf, shell } from './shell.ts';

interface Props {
  heading: string;
  from: string | undefined;
  to: string | undefined;
  cabin: CabinId;
  /** The days chosen so far, in order. */
  chosen: string[];
  firstDay?: string;
  onChoose(day: string): void;
  onClose(): void;
}

export function FareCalendar(props: Props): ReactNode {
  const { heading, from, to, cabin, chosen, firstDay = shell.firstDay, onChoose, onClose } = props;
  const popover = useDismiss<HTMLDivElement>(onClose);
  const [month, setMonth] = useState(monthStart(chosen[0] ?? (firstDay > shell.firstDay ? firstDay : setup.today)));
  const { data } = useResource<DayFare[]>(from && to ? `calendar?${queryOf({ from, to, cabin, month })}` : undefined);

  const renderMonth = (first: string): ReactNode => {
    const fares = (data ?? []).filter(({ day }) => monthStart(day) === first && day >= firstDay);
    const lowest = Math.min(...fares.map(({ cents }) => cents));
    return (
      <section key={first}>
        <h3>{formatDay(first, { month: 'long', year: 'numeric' })}</h3>
        <div className="days">
          {['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'].map((name) => (
            <small key={name}>{name}</small>
          ))}
          {monthGrid(first).map((day) => {
            if (monthStart(day) !== first) return <span key={day} />;
            const cents = fares.find((fare) => fare.day === day)?.cents;
            const isBetween = chosen.some((start) => start < day) && chosen.some((end) => end > day);
            return (
              <button
                key={day}
                type="button"
                aria-label={`${formatDay(day, { dateStyle: 'full' })}${cents ? `, from ${dollars(cents)}` : ''}`}
                aria-pressed={chosen.includes(day)}
                className={classes(cents === lowest && 'lowest', isBetween && 'between')}
                disabled={day < firstDay || day > shell.lastDay}
                onClick={() => onChoose(day)}
              >
                {Number(day.slice(8))}
                <small>{cents && dollars(cents)}</small>
              </button>
            );
          })}
        </div>
      </section>
    );
  };

  return (
    <div ref={popover} role="dialog" aria-label="Fare calendar" className="popover calendar">
      <div className="spread">
        <button
          type="button"
          className="icon"
          aria-label="Previous month"
          disabled={month <= setup.today}
          onClick={() => setMonth(monthStart(month, -1))}
        >
          <ChevronLeft size={18} />
        </button>
        <span>
          <b>{heading}</b>{' '}
          <span className="muted">
            {data ? `Lowest one-way ${shell.cabins[cabin]} fares, ${from} to ${to}` : 'Choose airports to see fares'}
          </span>
        </span>
        <button
          type="button"
          className="icon"
          aria-label="Next month"
          disabled={monthStart(month, 2) > shell.lastDay}
          onClick={() => setMonth(monthStart(month, 1))}
        >
          <ChevronRight size={18} />
        </button>
      </div>
      <div className="months">{[month, monthStart(month, 1)].map(renderMonth)}</div>
    </div>
  );
}
