import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY_MINUTES, describeReminder } from './time.ts';
import type { FormProps } from './WhenFields.tsx';

const LEADS = [0, 5, 10, 15, 30, 60, 120, DAY_MINUTES, 2 * DAY_MINUTES, 7 * DAY_MINUTES];

export function Reminders({ fields: { reminders = [] }, onChange }: FormProps): ReactNode {
  return (
    <div className="row wrapping">
      <select
        aria-label="Remind me"
        value=""
        onChange={({ target }) => onChange({ reminders: [...reminders, Number(target.value)] })}
      >
        <option value="">Remind me…</option>
        {LEADS.filter((lead) => !reminders.includes(lead)).map((lead) => (
          <option key={lead} value={lead}>
            {describeReminder(lead)}
          </option>
        ))}
      </select>
      {reminders.map((lead) => (
        <span key={lead} className="tag">
          {describeReminder(lead)}
          <button
            type="button"
            className="icon"
            aria-label={`Remove reminder: ${describeReminder(lead)}`}
            onClick={() => onChange({ reminders: reminders.filter((other) => other !== lead) })}
          >
            <X size={14} />
          </button>
        </span>
      ))}
    </div>
  );
}
