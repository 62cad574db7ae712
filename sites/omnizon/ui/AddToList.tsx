import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Item, List } from '../model.ts';
import type { ListRow } from '../views.ts';
import { FormDialog } from './FormDialog.tsx';
import { Choice, Field } from './parts.tsx';

export function AddToList({ item: { productId, color, size } }: { item: Item }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [isNew, setNew] = useState(false);
  const [saved, setSaved] = useState<List>();
  const { data: lists = [], error } = useResource<ListRow[]>(isOpen ? 'lists' : undefined);
  const add = async ({ listId, name = '' }: Record<string, string>): Promise<void> => {
    const list = isNew
      ? { name, ...(await api<{ id: string }>('POST', 'lists', { name })) }
      : lists.find(({ id }) => id === listId);
    await api('POST', 'list-items', { listId: list?.id, productId, color, size });
    setSaved(list);
  };
  const close = (): void => {
    setOpen(false);
    setNew(false);
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Save to a list
      </button>
      {saved && (
        <p role="status" className="good">
          Saved to <Link href={`/lists/${saved.id}`}>{saved.name}</Link>.
        </p>
      )}
      {isOpen && (
        <FormDialog title="Which list?" action="Save item" onSubmit={add} onClose={close}>
          <Refusal error={error} />
          {lists.map(({ id, name }) => (
            <Choice key={id} name="listId" value={id} onChange={() => setNew(false)}>
              {name}
            </Choice>
          ))}
          <Choice name="listId" value="" onChange={() => setNew(true)}>
            A new list
          </Choice>
          {isNew && (
            <Field label="List name">
              <input name="name" autoComplete="off" />
            </Field>
          )}
        </FormDialog>
      )}
    </>
  );
}
