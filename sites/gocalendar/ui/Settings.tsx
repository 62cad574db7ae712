import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Preferences } from '../model.ts';
import { Calendars } from './Calendars.tsx';
import { useDayloom } from './context.ts';
import { ZoneSelect } from './parts.tsx';

export function Settings(): ReactNode {
  const { owner, preferences, changed } = useDayloom();
  const { run, error } = useSubmission();
  useTitle('Settings | Dayloom');
  const save = (changes: Partial<Preferences>): void =>
    run(async () => {
      await api('PUT', 'preferences', { ...preferences, ...changes });
      changed('Settings saved');
    });

  return (
    <div className="sheet settings">
      <h1>Settings</h1>
      <section>
        <h2>Account</h2>
        <p>
          {owner.name} · {owner.email}
        </p>
      </section>
      <section>
        <h2>Your time zone</h2>
        <p>The calendar is shown in this zone, and new events start out in it.</p>
        <ZoneSelect label="Your time zone" value={preferences.timeZone} onChange={(timeZone) => save({ timeZone })} />
      </section>
      <section>
        <h2>Second time zone</h2>
        <p>Its hours appear beside yours in the day and week views.</p>
        <ZoneSelect
          optional
          label="Second time zone"
          value={preferences.secondZone ?? ''}
          onChange={(zone) => save({ secondZone: zone || null })}
        />
      </section>
      <Refusal error={error} />
      <Calendars />
    </div>
  );
}
