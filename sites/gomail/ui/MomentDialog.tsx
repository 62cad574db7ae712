import { type ReactNode, useState } from 'react';
import { addDays, instantAt, weekdayOf } from '../../kit/common/dates.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Moment } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';

const next = (weekday: number): string => addDays(setup.today, ((weekday - weekdayOf(setup.today) + 6) % 7) + 1);
const PRESETS = [
  ['This evening', { day: setup.today, time: '18:00' }],
  ['Tomorrow morning', { day: addDays(setup.today, 1), time: '08:00' }],
  ['The weekend', { day: next(6), time: '08:00' }],
  ['Next week', { day: next(1), time: '08:00' }],
] as const;

export function MomentDialog(props: { title: string; onChoose(moment: Moment): void; onClose(): void }): ReactNode {
  const [moment, setMoment] = useState<Moment>({ day: '', time: '08:00' });
  const choose = async (): Promise<undefined> => {
    if (!(instantAt(moment.day, moment.time, setup.timeZone) > Date.now()))
      throw new Error('Choose a time that is still to come.');
    props.onChoose(moment);
  };
  return (
    <FormDialog title={props.title} action="Confirm" save={choose} onClose={props.onClose}>
      <div className="pairs">
        {PRESETS.map(([name, preset]) => (
          <button key={name} type="button" className="plain" onClick={() => setMoment(preset)}>
            {name}
          </button>
        ))}
        <label className="field">
          Date
          <input
            type="date"
            value={moment.day}
            onChange={({ target }) => setMoment({ ...moment, day: target.value })}
          />
        </label>
        <label className="field">
          Time
          <input
            type="time"
            value={moment.time}
            onChange={({ target }) => setMoment({ ...moment, time: target.value })}
          />
        </label>
      </div>
    </FormDialog>
  );
}
