import type { ReactNode } from 'react';
import { WEEKDAYS } from '../../kit/common/dates.ts';
import type { Repeat } from '../model.ts';
import { isLastInMonth, placeInMonth, weekdaysOf } from './time.ts';
import type { FormProps } from './WhenFields.tsx';

const UNITS: [Repeat['unit'], string][] = [
  ['day', 'Daily'],
  ['week', 'Weekly'],
  ['month', 'Monthly'],
  ['year', 'Yearly'],
];

const WEEKS = [undefined, 'nth', 'last'] as const;

export function RepeatFields({ fields: { repeat, date }, onChange }: FormProps): ReactNode {
  const choose = (value: string): void => {
    const unit = UNITS.find(([one]) => one === value)?.[0];
    onChange({ repeat: unit ? { every: 1, until: null, ...repeat, unit, weekdays: [], week: undefined } : null });
  };
  const change = (changes: Partial<Repeat>): void => onChange({ repeat: repeat && { ...repeat, ...changes } });
  const chosen = repeat ? weekdaysOf(repeat, date) : [];
  const toggle = (day: number): void =>
    change({ weekdays: chosen.includes(day) ? chosen.filter((other) => other !== day) : [...chosen, day].sort() });

  return (
    <div className="stack">
      <div className="row">
        <select aria-label="Repeat" value={repeat?.unit ?? ''} onChange={({ target }) => choose(target.value)}>
          <option value="">Does not repeat</option>
          {UNITS.map(([unit, name]) => (
            <option key={unit} value={unit}>
              {name}
            </option>
          ))}
        </select>
        {repeat && (
          <label className="row">
            every
            <input
              type="number"
              min={1}
              max={30}
              value={repeat.every || ''}
              onChange={({ target }) => change({ every: Number(target.value) })}
            />
            {repeat.unit}
            {repeat.every === 1 ? '' : 's'}
          </label>
        )}
        {repeat?.unit === 'month' && (
          <select
            aria-label="Place in the month"
            value={repeat.week ?? ''}
            onChange={({ target }) => change({ week: WEEKS.find((week) => week === target.value) })}
          >
            {WEEKS.filter((week) => week !== 'last' || week === repeat.week || isLastInMonth(date)).map((week) => (
              <option key={week ?? ''} value={week ?? ''}>
                {placeInMonth(week, date)}
              </option>
            ))}
          </select>
        )}
      </div>
      {repeat?.unit === 'week' && (
        <div className="row weekdays" role="group" aria-label="Repeat on">
          {WEEKDAYS.map((name, day) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-pressed={chosen.includes(day)}
              onClick={() => toggle(day)}
            >
              {name.charAt(0)}
            </button>
          ))}
        </div>
      )}
      {repeat && (
        <div className="row wrapping">
          <label className="row">
            Ends on
            <input
              type="date"
              value={repeat.until ?? ''}
              onChange={({ target }) => change({ until: target.value || null, count: undefined })}
            />
          </label>
          <label className="row">
            or after
            <input
              type="number"
              min={1}
              max={365}
              value={repeat.count ?? ''}
              onChange={({ target }) => change({ count: target.value ? Number(target.value) : undefined, until: null })}
            />
            times
          </label>
          <small>Leave empty to repeat forever</small>
        </div>
      )}
    </div>
  );
}
