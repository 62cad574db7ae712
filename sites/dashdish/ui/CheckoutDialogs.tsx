import { type ReactNode, useState } from 'react';
import { formatTime } from '../../kit/common/dates.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Slot } from '../model.ts';
import type { SlotDay } from '../views.ts';
import { dayLabel } from './format.ts';
import { Chip, FormDialog, Problem } from './parts.tsx';

interface ScheduleProps {
  /** The cart, or an order, as a path of the API. */
  of: string;
  slot: Slot | null;
  onSave(slot: Partial<Slot>): Promise<void>;
  onClose(): void;
}

export function ScheduleDialog({ of, slot, onSave, onClose }: ScheduleProps): ReactNode {
  const status = useSubmission();
  const { data: days = [], error } = useResource<SlotDay[]>(`${of}/slots`);
  const [wanted, setWanted] = useState(slot);
  const shown = days.find(({ day }) => day === wanted?.day) ?? days[0];
  const time = shown?.times.find((offered) => offered === wanted?.time) ?? shown?.times[0] ?? '';
  const save = (): Promise<void> => onSave({ day: shown?.day, time }).then(onClose);
  return (
    <FormDialog
      title="Schedule your order"
      action="Set time"
      status={status}
      onSubmit={() => status.run(save)}
      onClose={onClose}
    >
      <Problem error={error} />
      <div className="days">
        {days.map(({ day }) => (
          <Chip key={day} isOn={day === shown?.day} onClick={() => setWanted({ day, time })}>
            {dayLabel(day)}
          </Chip>
        ))}
      </div>
      {shown && (
        <label className="field">
          Time
          <select value={time} onChange={({ target }) => setWanted({ day: shown.day, time: target.value })}>
            {shown.times.map((offered) => (
              <option key={offered} value={offered}>
                {formatTime(offered)}
              </option>
            ))}
          </select>
        </label>
      )}
    </FormDialog>
  );
}

export function TipDialog({ onSave, onClose }: { onSave(cents: number): Promise<void>; onClose(): void }): ReactNode {
  const status = useSubmission();
  async function save(form: FormData): Promise<void> {
    const dollars = String(form.get('tip')).trim().replace(/^\$/, '');
    if (!/^\d+(\.\d\d?)?$/.test(dollars)) throw new Error('Enter the tip in dollars, such as 4.50.');
    await onSave(Math.round(Number(dollars) * 100));
    onClose();
  }
  return (
    <FormDialog
      title="Tip your courier"
      action="Set tip"
      status={status}
      onSubmit={(form) => status.run(() => save(form))}
      onClose={onClose}
    >
      <p>Couriers keep the whole tip.</p>
      <label className="field">
        Amount in dollars
        <input name="tip" inputMode="decimal" autoFocus />
      </label>
    </FormDialog>
  );
}
