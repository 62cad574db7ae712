import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { ContractView } from '../views.ts';
import { MoneyField, Radios, TextField } from './fields.tsx';
import { DialogButton } from './parts.tsx';

const BLANK = { cents: 0, label: '', text: '', hours: '', stars: '' };

export function ContractActions({ contract, onChange }: { contract: ContractView; onChange(): void }): ReactNode {
  const { id, person, pay, status, weeklyHours, feedback } = contract;
  const [form, setForm] = useState(BLANK);
  const change = (fields: Partial<typeof form>): void => setForm({ ...form, ...fields });
  const send = (method: 'POST' | 'PUT', path: string, body: object) => ({
    onOpen: () => setForm({ ...BLANK, hours: `${weeklyHours}` }),
    work: () => api(method, `contracts/${id}/${path}`, body).then(onChange),
  });
  const amount = <MoneyField label="Amount" value={form.cents} onChange={(cents) => change({ cents })} />;

  return (
    <div className="actions">
      {status !== 'ended' && pay === 'fixed' && (
        <DialogButton
          label="Add milestone"
          title="Add a milestone"
          action="Add to contract"
          {...send('POST', 'milestones', { label: form.label, cents: form.cents })}
        >
          <label className="field">
            Milestone name
            <input value={form.label} onChange={({ target }) => change({ label: target.value })} />
          </label>
          {amount}
        </DialogButton>
      )}
      {status !== 'ended' && pay === 'hourly' && (
        <DialogButton
          label="Change weekly limit"
          title="Change the weekly limit"
          action="Set limit"
          {...send('PUT', 'limit', { weeklyHours: Number(form.hours) })}
        >
          <label className="field">
            Hours a week
            <input type="number" value={form.hours} onChange={({ target }) => change({ hours: target.value })} />
          </label>
        </DialogButton>
      )}
      <DialogButton
        label="Give a bonus"
        title={`Bonus for ${person.name}`}
        action="Pay bonus"
        {...send('POST', 'bonuses', { cents: form.cents, note: form.text })}
      >
        {amount}
        <TextField label="Note (optional)" value={form.text} onChange={(text) => change({ text })} />
        <p className="muted">It is paid at once, and cannot be taken back.</p>
      </DialogButton>
      {status === 'ended' && !feedback && (
        <DialogButton
          label="Leave feedback"
          title={`Feedback for ${person.name}`}
          action="Publish feedback"
          {...send('POST', 'feedback', { rating: Number(form.stars), text: form.text })}
        >
          <Radios
            legend="Stars"
            choices={['1', '2', '3', '4', '5']}
            value={form.stars}
            onChange={(stars) => change({ stars })}
          />
          <TextField label="Comment (optional)" value={form.text} onChange={(text) => change({ text })} />
          <p className="muted">Feedback cannot be changed once it is published.</p>
        </DialogButton>
      )}
    </div>
  );
}
