import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, formatTime, monthGrid, monthStart } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDismiss, useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { DayTimes } from '../pages.ts';
import { longDay, partyLabel, queryOf, shell, shortDay } from './query.ts';

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function DayPicker({ value, onChange }: Props<string>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const choose = (day: string): void => {
    setOpen(false);
    onChange(day);
  };
  return (
    <div className="day-picker">
      <button
        type="button"
        aria-label={`Date: ${shortDay(value)}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <CalendarDays size={16} /> {shortDay(value)}
      </button>
      {isOpen && <Calendar value={value} onChange={choose} onDismiss={() => setOpen(false)} />}
    </div>
  );
}

function Calendar({ value, onChange, onDismiss }: Props<string> & { onDismiss(): void }): ReactNode {
  const [month, setMonth] = useState(monthStart(value));
  const popover = useDismiss<HTMLDivElement>(onDismiss);
  return (
    <div className="calendar" ref={popover} role="dialog" aria-label="Choose a date">
      <header>
        <button
          type="button"
          aria-label="Previous month"
          disabled={month <= setup.today}
          onClick={() => setMonth(monthStart(month, -1))}
        >
          <ChevronLeft size={16} />
        </button>
        <strong>{formatDay(month, { month: 'long', year: 'numeric' })}</strong>
        <button
          type="button"
          aria-label="Next month"
          disabled={monthStart(month, 1) > shell.lastDay}
          onClick={() => setMonth(monthStart(month, 1))}
        >
          <ChevronRight size={16} />
        </button>
      </header>
      <div>
        {['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'].map((weekday) => (
          <small key={weekday}>{weekday}</small>
        ))}
        {monthGrid(month).map((day) =>
          monthStart(day) === month ? (
            <button
              key={day}
              type="button"
              className={classes(day === value && 'chosen')}
              aria-label={longDay(day)}
              disabled={day < setup.today || day > shell.lastDay}
              onClick={() => onChange(day)}
            >
              {Number(day.slice(8))}
            </button>
          ) : (
            <span key={day} />
          ),
        )}
      </div>
    </div>
  );
}

const TIMES = Array.from({ length: 22 }, (_, index) => `${11 + Math.ceil(index / 2)}:${index % 2 ? '00' : '30'}`);

export function TimePicker({ value, onChange }: Props<string>): ReactNode {
  return (
    <select aria-label="Time" value={value} onChange={({ target }) => onChange(target.value)}>
      {TIMES.map((time) => (
        <option key={time} value={time}>
          {formatTime(time)}
        </option>
      ))}
    </select>
  );
}

export function PartyPicker({ value, onChange }: Props<number>): ReactNode {
  const sizes = Array.from({ length: shell.maxParty }, (_, index) => index + 1);
  return (
    <select aria-label="Party size" value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {sizes.map((size) => (
        <option key={size} value={size}>
          {partyLabel(size)}
        </option>
      ))}
    </select>
  );
}

interface FreeTimesProps {
  restaurantId: string;
  day: string;
  party: number;
  /** The reservation that is being changed, and the time chosen for it. */
  changing?: { id: string; time: string };
  onChoose(time: string): void;
  onDay(day: string): void;
}

export function FreeTimes({ restaurantId, day, party, changing, onChoose, onDay }: FreeTimesProps): ReactNode {
  const { data, error } = useResource<DayTimes>(
    `restaurants/${restaurantId}/times?${queryOf({ day, party, changing: changing?.id ?? '' })}`,
  );
  if (!data) return <Refusal error={error} />;
  const { isClosed, nextDay } = data;
  if (data.times.length === 0)
    return (
      <>
        <p className="quiet">
          {isClosed
            ? `Closed on ${formatDay(day, { weekday: 'long' })}s.`
            : `No tables for ${party} on ${shortDay(day)}.`}
        </p>
        {nextDay && (
          <button type="button" onClick={() => onDay(nextDay)}>
            Try {shortDay(nextDay)}
          </button>
        )}
      </>
    );
  return (
    <div className="times day-times" role="group" aria-label="Available times">
      {data.times.map(({ time, tables }) => (
        <button
          key={time}
          type="button"
          aria-pressed={changing && changing.time === time}
          onClick={() => onChoose(time)}
        >
          {formatTime(time)} {tables === 1 && <small>Last table</small>}
        </button>
      ))}
    </div>
  );
}
