import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Label, MailFilter } from '../model.ts';
import { FilterDialog } from './FilterDialog.tsx';
import { useLive, useMailbox } from './mailbox.ts';
import { IconButton } from './parts.tsx';

export function Settings(): ReactNode {
  const { settings, labels, notify, refresh } = useMailbox();
  const filters = useLive<MailFilter[]>('filters');
  const [editing, setEditing] = useState<Partial<MailFilter>>();
  const { error, isBusy, run } = useSubmission();
  useTitle('Settings | Wrenpost');
  const save = async (form: FormData): Promise<void> => {
    await api('PUT', 'settings', { pageSize: Number(form.get('pageSize')), signature: form.get('signature') });
    notify('Settings saved.');
    refresh();
  };

  return (
    <main className="help page">
      <h1>Settings</h1>
      <Form className="fields" onSubmit={(form) => run(() => save(form))}>
        <label className="field">
          Conversations per page
          <select name="pageSize" defaultValue={settings.pageSize}>
            {[10, 25, 50, 100].map((size) => (
              <option key={size}>{size}</option>
            ))}
          </select>
        </label>
        <label className="field">
          Signature
          <textarea name="signature" rows={3} defaultValue={settings.signature} />
        </label>
        <button type="submit" className="primary" disabled={isBusy}>
          Save settings
        </button>
      </Form>
      <Refusal error={error ?? filters.error} />
      <header>
        <h2>Filters</h2>
        <button type="button" className="plain" onClick={() => setEditing({})}>
          New filter
        </button>
      </header>
      <table>
        <tbody>
          {filters.data?.map((filter) => (
            <tr key={filter.id}>
              <td>
                <code>{filter.query}</code>
              </td>
              <td>{actionsOf(filter, labels)}</td>
              <td>
                <IconButton icon={Pencil} label={`Edit filter ${filter.query}`} onClick={() => setEditing(filter)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>Wrenpost has no automatic replies or forwarding, and cannot call back a message that has been sent.</small>
      {editing && <FilterDialog start={editing} onClose={() => setEditing(undefined)} />}
    </main>
  );
}

function actionsOf({ place, labelId, markRead, star }: MailFilter, labels: Label[]): string {
  const label = labels.find(({ id }) => id === labelId);
  const actions = [
    place && (place === 'trash' ? 'Move to Trash' : 'Archive'),
    label && `Label “${label.name}”`,
    markRead && 'Mark as read',
    star && 'Star',
  ];
  return actions.filter(Boolean).join(' · ') || 'Does nothing, since its label was deleted';
}
