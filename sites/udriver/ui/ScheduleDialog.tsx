import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, formatDay, formatTime, monthGrid, monthStart } from '../../kit/common/dates.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import { setup } from '../../kit/ui/setup.ts';
import type { Slot } from '../model.ts';

const LAST_DAY = addDays(setup.today, 90);
const WEEKDAYS = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'];
const TIMES = Array.from({ length: 24 * 4 }, (_, index) => new Date(index * 900_000).toISOString().slice(11, 16));

interface Props {
  slot: Slot | undefined;
  /** An empty day and time mean now. */
  onChoose(slot: Slot): void;
  onClose(): void;
}

export function ScheduleDialog({ slot, onChoose, onClose }: Props): ReactNode {
  const [day, setDay] = useState(slot?.day ?? setup.today);
  const [time, setTime] = useState(slot?.time ?? '12:00');
  const [month, setMonth] = useState(monthStart(day));
  const finish = (chosen: Slot): void => {
    onChoose(chosen);
    onClose();
  };

  return (
    <Modal label="Schedule a pickup" className="dialog" onClose={onClose}>
      <div className="stack">
        <h2>Schedule a pickup</h2>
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
          <strong>{formatDay(month, { month: 'long', year: 'numeric' })}</strong>
          <button
            type="button"
            className="icon"
            aria-label="Next month"
            disabled={monthStart(month, 1) > LAST_DAY}
            onClick={() => setMonth(monthStart(month, 1))}
          >
            <ChevronRight size={18} />
          </button>
        </div>
        <div className="calendar">
          {WEEKDAYS.map((name) => (
            <small key={name}>{name}</small>
          ))}
          {monthGrid(month).map((date) =>
            monthStart(date) === month ? (
              <button
                key={date}
                type="button"
                aria-label={formatDay(date, { dateStyle: 'full' })}
                aria-pressed={date === day}
                disabled={date < setup.today || date > LAST_DAY}
                onClick={() => setDay(date)}
              >
                {Number(date.slice(8))}
              </button>
            ) : (
              <span key={date} />
            ),
          )}
        </div>
        <label className="field">
          Pickup time
          <select value={time} onChange={(event) => setTime(event.target.value)}>
            {TIMES.map((value) => (
              <option key={value} value={value}>
                {formatTime(value)}
              </option>
            ))}
          </select>
        </label>
        <div className="row">
          <button type="button" onClick={() => finish({ day: '', time: '' })}>
            Ride now instead
          </button>
          <button type="button" className="primary" onClick={() => finish({ day, time })}>
            Set pickup time
          </button>
        </div>
      </div>
    </Modal>
  );
}
