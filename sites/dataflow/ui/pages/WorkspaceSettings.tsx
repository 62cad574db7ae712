import { type ReactNode, useState } from 'react';
import { classes } from '../../../kit/ui/classes.ts';
import { Form } from '../../../kit/ui/Form.tsx';
import { PREFERENCES } from '../constants.ts';
import { Card } from '../parts.tsx';
import { useShell } from '../shell.ts';

const FIELDS = [
  { key: 'name', label: 'Workspace name' },
  { key: 'billingEmail', label: 'Billing email' },
] as const;

export function WorkspaceSettings(): ReactNode {
  const { settings, workspace, open, change } = useShell();
  const [draft, setDraft] = useState(workspace);
  return (
    <div className="columns even">
      <Card title="Workspace">
        <Form className="stack" onSubmit={() => void change('Workspace saved.', 'PUT', 'workspace', draft)}>
          {FIELDS.map(({ key, label }) => (
            <label key={key} className="field">
              {label}
              <input value={draft[key]} onChange={({ target }) => setDraft({ ...draft, [key]: target.value })} />
            </label>
          ))}
          <div>
            <button type="submit" className="primary">
              Save workspace
            </button>
          </div>
        </Form>
      </Card>
      <Card
        title="Your notifications"
        link={{ text: 'Change', follow: () => open({ kind: 'settings' }, 'settings_tab') }}
      >
        {PREFERENCES.map(({ key, label }) => (
          <p key={key} className="preference">
            {label} <span className={classes('pill', settings[key] && 'good')}>{settings[key] ? 'On' : 'Off'}</span>
          </p>
        ))}
      </Card>
    </div>
  );
}
