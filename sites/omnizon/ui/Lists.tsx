import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { List } from '../model.ts';
import type { ListRow, ListView } from '../views.ts';
import { AddToCart } from './AddToCart.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Field, Line, Pending } from './parts.tsx';

export function Lists({ id }: { id: string | undefined }): ReactNode {
  const [, navigate] = useLocation();
  const { data: lists, error, reload } = useResource<ListRow[]>('lists');
  const [isCreating, setCreating] = useState(false);
  useTitle('Your lists | Parcelwood');
  if (!lists) return <Pending error={error} />;
  const shownId = id ?? lists[0]?.id;
  const created = (newId: string): void => {
    reload();
    navigate(`/lists/${newId}`);
  };

  return (
    <div className="results">
      <aside className="stack">
        <h1>Your lists</h1>
        {lists.map((list) => (
          <Link key={list.id} href={`/lists/${list.id}`} aria-current={list.id === shownId ? 'page' : undefined}>
            {list.name} ({list.count})
          </Link>
        ))}
        <button type="button" onClick={() => setCreating(true)}>
          Create a list
        </button>
      </aside>
      {shownId ? (
        <Items key={shownId} id={shownId} lists={lists} onChange={reload} />
      ) : (
        <p className="panel empty">You have no lists.</p>
      )}
      {isCreating && <NameDialog onSaved={created} onClose={() => setCreating(false)} />}
    </div>
  );
}

function Items({ id, lists, onChange }: { id: string; lists: ListRow[]; onChange(): void }): ReactNode {
  const [, navigate] = useLocation();
  const { data: list, error, reload } = useResource<ListView>(`lists/${id}`);
  const [isRenaming, setRenaming] = useState(false);
  const change = useSubmission();
  if (!list) return <Pending error={error} />;
  const refresh = (): void => {
    reload();
    onChange();
  };
  const send = (...request: Parameters<typeof api>): void => change.run(() => api(...request).then(refresh));
  const remove = (): void => {
    if (!confirm(`Delete ${list.name} and all that is on it?`)) return;
    change.run(async () => {
      await api('DELETE', `lists/${id}`);
      onChange();
      const next = lists.find((other) => other.id !== id);
      navigate(next ? `/lists/${next.id}` : '/lists');
    });
  };

  return (
    <section className="panel">
      <div className="row spread">
        <h2>{list.name}</h2>
        <div className="row">
          <button type="button" onClick={() => setRenaming(true)}>
            Rename list
          </button>
          <button type="button" onClick={remove}>
            Delete list
          </button>
        </div>
      </div>
      <Refusal error={change.error} />
      {list.items.length === 0 && <p className="empty muted">Nothing here yet. Add items from their own pages.</p>}
      {list.items.map((item) => (
        <Line key={item.id} line={item} detail={`Added ${formatDay(item.addedOn)}`}>
          <div className="row">
            {item.inStock ? (
              <AddToCart item={{ productId: item.productId, color: item.color, size: item.size, quantity: 1 }} />
            ) : (
              <b>Sold out</b>
            )}
            <select
              aria-label="Move to"
              value=""
              onChange={({ target }) => send('PATCH', `list-items/${item.id}`, { listId: target.value })}
            >
              <option value="">Move to…</option>
              {lists
                .filter((other) => other.id !== id)
                .map((other) => (
                  <option key={other.id} value={other.id}>
                    {other.name}
                  </option>
                ))}
            </select>
            <button type="button" className="link" onClick={() => send('DELETE', `list-items/${item.id}`)}>
              Remove
            </button>
          </div>
        </Line>
      ))}
      {isRenaming && <NameDialog list={list} onSaved={refresh} onClose={() => setRenaming(false)} />}
    </section>
  );
}

function NameDialog({
  list,
  onSaved,
  onClose,
}: {
  list?: List;
  onSaved(id: string): void;
  onClose(): void;
}): ReactNode {
  const save = (fields: object): Promise<void> =>
    api<{ id: string }>(list ? 'PUT' : 'POST', list ? `lists/${list.id}` : 'lists', fields).then(({ id }) =>
      onSaved(id),
    );
  return (
    <FormDialog title={list ? 'Rename list' : 'New list'} action="Save list" onSubmit={save} onClose={onClose}>
      <Field label="List name">
        <input name="name" defaultValue={list?.name} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
