import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, daysBetween, formatDay, formatTime } from '../../kit/common/dates.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { TourSlot } from '../model.ts';
import type { TimeView } from '../views.ts';
import { longDay } from './format.ts';

const KINDS: TourSlot['kind'][] = ['In person', 'Video call'];

export function SlotPicker({
  homeId,
  slot,
  onChange,
}: {
  homeId: string;
  slot: TourSlot;
  onChange(slot: TourSlot): void;
}): ReactNode {
  const [isSecondWeek, setSecondWeek] = useState(daysBetween(setup.today, slot.day) > 7);
  const { data: times, error } = useResource<TimeView[]>(`homes/${homeId}/times?day=${slot.day}`);
  const days = Array.from({ length: 7 }, (_, index) => addDays(setup.today, index + (isSecondWeek ? 8 : 1)));
  return (
    <>
      <div className="row even">
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === slot.kind}
            onClick={() => onChange({ ...slot, kind })}
          >
            {kind}
          </button>
        ))}
      </div>
      <div className="row days">
        <button
          type="button"
          className="round"
          aria-label="Earlier days"
          disabled={!isSecondWeek}
          onClick={() => setSecondWeek(false)}
        >
          <ChevronLeft size={18} />
        </button>
        {days.map((day) => (
          <button
            key={day}
            type="button"
            className="day"
            aria-label={longDay(day)}
            aria-pressed={day === slot.day}
            onClick={() => day !== slot.day && onChange({ ...slot, day, time: '' })}
          >
            <small>{formatDay(day, { weekday: 'short' })}</small>
            {formatDay(day, { month: 'short', day: 'numeric' })}
          </button>
        ))}
        <button
          type="button"
          className="round"
          aria-label="Later days"
          disabled={isSecondWeek}
          onClick={() => setSecondWeek(true)}
        >
          <ChevronRight size={18} />
        </button>
      </div>
      <fieldset className="times">
        <legend>Times on {longDay(slot.day)}</legend>
        {times?.map(({ time, isFree }) => (
          <button
            key={time}
            type="button"
            disabled={!isFree}
            title={isFree ? undefined : 'Already taken'}
            aria-pressed={time === slot.time}
            onClick={() => onChange({ ...slot, time })}
          >
            {formatTime(time)}
          </button>
        ))}
      </fieldset>
      <Refusal error={error} />
    </>
  );
}
