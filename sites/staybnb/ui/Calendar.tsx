import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { addDays, formatDay, monthStart, weekdayOf } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import { classes } from '../../kit/ui/classes.ts';
import { setup } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { Dates } from '../model.ts';
import { BOOKABLE_DAYS } from './constants.ts';
import { monthName, nightsOf } from './format.ts';

const WEEKDAYS = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'];
const LAST_DAY = addDays(setup.today, BOOKABLE_DAYS);

interface Props {
  dates: Dates;
  unavailableNights: string[];
  onChange(dates: Dates): void;
}

export function Calendar({ dates: { checkin, checkout }, unavailableNights, onChange }: Props): ReactNode {
  const [month, setMonth] = useState(monthStart(checkin || setup.today));
  const turns = useRef(0);
  const taken = new Set(unavailableNights);
  // One may leave on the day of a taken night, but not sleep through it.
  const endsStay = (day: string): boolean =>
    checkin !== '' && !checkout && day > checkin && !nightsOf({ checkin, checkout: day }).some((one) => taken.has(one));

  const turn = (months: 1 | -1): void => {
    const next = monthStart(month, months);
    const direction = months > 0 ? 'forward' : 'back';
    track('calendar_month_nav', { direction, count: ++turns.current, targetMonths: [monthName(next)] });
    setMonth(next);
  };
  const choose = (date: string): void => {
    track('date_select', { role: endsStay(date) ? 'checkout' : 'checkin', date });
    onChange(endsStay(date) ? { checkin, checkout: date } : { checkin: date, checkout: '' });
  };
  const prompt = checkin ? 'Now choose your checkout day' : 'Choose your check-in day';

  return (
    <div className="calendar">
      <div className="spread">
        <button
          type="button"
          className="round"
          aria-label="Previous month"
          disabled={month <= setup.today}
          onClick={() => turn(-1)}
        >
          <ChevronLeft size={16} />
        </button>
        <b>{monthName(month)}</b>
        <button
          type="button"
          className="round"
          aria-label="Next month"
          disabled={month >= monthStart(LAST_DAY)}
          onClick={() => turn(1)}
        >
          <ChevronRight size={16} />
        </button>
      </div>
      <div className="days">
        {WEEKDAYS.map((name) => (
          <small key={name}>{name}</small>
        ))}
        {nightsOf({ checkin: month, checkout: monthStart(month, 1) }).map((day) => (
          <button
            key={day}
            type="button"
            aria-label={formatDay(day, { dateStyle: 'full' })}
            aria-pressed={day === checkin || day === checkout}
            className={classes(day > checkin && day < checkout && 'between')}
            style={{ gridColumn: weekdayOf(day) + 1 }}
            disabled={day < setup.today || day > LAST_DAY || (taken.has(day) && !endsStay(day))}
            onClick={() => choose(day)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
      <div className="spread">
        <small>{checkout ? counted(nightsOf({ checkin, checkout }).length, 'night') : prompt}</small>
        <button
          type="button"
          className="plain"
          disabled={!checkin}
          onClick={() => onChange({ checkin: '', checkout: '' })}
        >
          Clear dates
        </button>
      </div>
    </div>
  );
}
