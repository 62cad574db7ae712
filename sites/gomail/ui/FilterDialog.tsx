import type { ReactNode } from 'react';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import type { MailFilter } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';
import { useMailbox } from './mailbox.ts';

/** Without an `id`, the dialog makes a new filter. */
export function FilterDialog({ start, onClose }: { start: Partial<MailFilter>; onClose(): void }): ReactNode {
  const { labels } = useMailbox();
  const { id } = start;
  const save = async (form: FormData): Promise<string> => {
    const { met } = await api<{ met: number }>(id ? 'PUT' : 'POST', id ? `filters/${id}` : 'filters', {
      query: form.get('query'),
      place: form.get('place') || null,
      labelId: form.get('labelId') || null,
      markRead: form.has('markRead'),
      star: form.has('star'),
      includesExisting: form.has('includesExisting'),
    });
    return form.has('includesExisting') ? `Filter saved, and run on ${counted(met, 'conversation')}.` : 'Filter saved.';
  };
  const remove = (): Promise<string> => api('DELETE', `filters/${id}`).then(() => 'Filter deleted.');

  return (
    <FormDialog
      title={id ? 'Edit filter' : 'New filter'}
      action="Save filter"
      save={save}
      removal={id ? { action: 'Delete', run: remove } : undefined}
      onClose={onClose}
    >
      <label className="field">
        When arriving mail matches
        <input autoFocus name="query" defaultValue={start.query} placeholder="from:ana@example.com subject:minutes" />
      </label>
      <div className="pairs">
        <label className="field">
          Put it in
          <select name="place" defaultValue={start.place ?? ''}>
            <option value="">Inbox</option>
            <option value="archive">Archive</option>
            <option value="trash">Trash</option>
          </select>
        </label>
        <label className="field">
          Give it the label
          <select name="labelId" defaultValue={start.labelId ?? ''}>
            <option value="">None</option>
            {labels.map((label) => (
              <option key={label.id} value={label.id}>
                {label.name}
              </option>
            ))}
          </select>
        </label>
        <label>
          <input type="checkbox" name="markRead" defaultChecked={start.markRead} /> Mark it as read
        </label>
        <label>
          <input type="checkbox" name="star" defaultChecked={start.star} /> Star it
        </label>
      </div>
      <label>
        <input type="checkbox" name="includesExisting" /> Also run it on the mail that I already have
      </label>
    </FormDialog>
  );
}
