import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useQuery, useTitle } from '../../kit/ui/routing.tsx';
import type { Contact } from '../model.ts';
import { FormDialog } from './FormDialog.tsx';
import { useLive, useWhere } from './mailbox.ts';
import { IconButton, Pager } from './parts.tsx';

const FIELDS = { name: 'Name', email: 'Email', phone: 'Phone', note: 'Note' } as const;

export function Contacts(): ReactNode {
  const { query, page } = useWhere();
  const [, setQuery] = useQuery();
  const { data, error } = useLive<Paged<Contact>>(`address-book?${new URLSearchParams({ q: query, page: `${page}` })}`);
  const [editing, setEditing] = useState<Partial<Contact>>();
  useTitle('Contacts | Wrenpost');

  return (
    <main className="help page">
      <header>
        <h1>Contacts</h1>
        <Form className="field" onSubmit={(form) => setQuery('q', String(form.get('q')).trim())}>
          <input key={query} name="q" type="search" placeholder="Find a contact" defaultValue={query} />
        </Form>
        <button type="button" className="plain" onClick={() => setEditing({})}>
          New contact
        </button>
        {data && (
          <Pager page={data.page} pages={data.pages} labels={['Previous page', 'Next page']}>
            {counted(data.total, 'contact')}, page {data.page} of {data.pages}
          </Pager>
        )}
      </header>
      <Refusal error={error} />
      {data?.total === 0 && <p className="empty">No contact matches.</p>}
      <table>
        <tbody>
          {data?.items.map((contact) => (
            <tr key={contact.id}>
              <td>{contact.name}</td>
              <td>
                <Link href={`/search?${new URLSearchParams({ q: `{from:${contact.email} to:${contact.email}}` })}`}>
                  {contact.email}
                </Link>
              </td>
              <td>{contact.phone}</td>
              <td>{contact.note}</td>
              <td>
                <IconButton icon={Pencil} label={`Edit ${contact.name}`} onClick={() => setEditing(contact)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {editing && <ContactDialog start={editing} onClose={() => setEditing(undefined)} />}
    </main>
  );
}

function ContactDialog({ start, onClose }: { start: Partial<Contact>; onClose(): void }): ReactNode {
  const { id } = start;
  const save = (form: FormData): Promise<string> =>
    api(id ? 'PUT' : 'POST', id ? `contacts/${id}` : 'contacts', Object.fromEntries(form)).then(() => 'Contact saved.');
  const remove = (): Promise<string> => api('DELETE', `contacts/${id}`).then(() => 'Contact deleted.');
  return (
    <FormDialog
      title={id ? 'Edit contact' : 'New contact'}
      action="Save"
      save={save}
      removal={id ? { action: 'Delete contact', run: remove } : undefined}
      onClose={onClose}
    >
      {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((name) => (
        <label key={name} className="field">
          {FIELDS[name]}
          <input name={name} autoFocus={name === 'name'} defaultValue={start[name]} />
        </label>
      ))}
    </FormDialog>
  );
}
