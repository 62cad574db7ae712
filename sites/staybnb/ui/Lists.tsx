import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { ListView, StayFace, StayList } from '../model.ts';
import { goTo } from './address.ts';
import { DialogTitle, Entry, FormDialog, Problem } from './parts.tsx';
import { StayCard } from './StayCard.tsx';

function NewList({ onMade }: { onMade(lists: StayList[]): unknown }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="outline" onClick={() => setOpen(true)}>
        New list
      </button>
      {isOpen && (
        <FormDialog
          title="New list"
          action="Create"
          onSubmit={(fields) => api<StayList[]>('POST', 'lists', fields).then(onMade)}
          onClose={() => setOpen(false)}
        >
          <Entry label="Name" name="name" autoFocus />
        </FormDialog>
      )}
    </>
  );
}

export function ListLinks(): ReactNode {
  const { data, set } = useResource<StayList[]>('lists');
  return (
    <div className="tabs">
      {data?.map(({ id, name, listingIds }) => (
        <a key={id} href={`#list/${id}`}>
          {name} <span className="soft">{listingIds.length}</span>
        </a>
      ))}
      <NewList onMade={set} />
    </div>
  );
}

export function AddToList({ stay }: { stay: StayFace }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { data, set } = useResource<StayList[]>(isOpen ? 'lists' : undefined);
  const { run, error } = useSubmission();
  const put = (id: string | undefined, saved: boolean) =>
    api<StayList[]>('PUT', `lists/${id}/stays/${stay.id}`, { saved }).then(set);
  return (
    <>
      <button type="button" className="outline" onClick={() => setOpen(true)}>
        Add to a list
      </button>
      {isOpen && (
        <Modal label="Your lists" className="dialog" onClose={() => setOpen(false)}>
          <DialogTitle title="Your lists" onClose={() => setOpen(false)} />
          <section className="stack">
            {data?.map(({ id, name, listingIds }) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={listingIds.includes(stay.id)}
                  onChange={({ target }) => run(() => put(id, target.checked))}
                />
                {name}
              </label>
            ))}
            <Problem error={error} />
          </section>
          <footer className="spread">
            <NewList onMade={(lists) => put(lists.at(-1)?.id, true)} />
            <button type="button" className="primary" onClick={() => setOpen(false)}>
              Done
            </button>
          </footer>
        </Modal>
      )}
    </>
  );
}

export function ListPage({ id }: { id: string }): ReactNode {
  const path = `lists/${encodeURIComponent(id)}`;
  const { data: list, error, reload } = useResource<ListView>(path);
  const [open, setOpen] = useState<'rename' | 'delete'>();
  const removal = useSubmission();
  const close = (): void => setOpen(undefined);
  if (!list) return <Problem error={error} />;
  return (
    <main className="page">
      <a className="crumb" href="#wishlist">
        <ChevronLeft size={15} /> All lists
      </a>
      <div className="spread">
        <h1>{list.name}</h1>
        <div className="spread">
          <button type="button" className="outline" onClick={() => setOpen('rename')}>
            Rename
          </button>
          <button type="button" className="outline" onClick={() => setOpen('delete')}>
            Delete list
          </button>
        </div>
      </div>
      <p className="soft">{counted(list.stays.length, 'stay')}. Add more from a stay’s own page.</p>
      <Problem error={removal.error} />
      <div className="cards">
        {list.stays.map((stay) => (
          <div key={stay.id} role="group" aria-label={stay.title}>
            <StayCard stay={stay} />
            <button
              type="button"
              className="plain"
              onClick={() => removal.run(() => api('PUT', `${path}/stays/${stay.id}`, { saved: false }).then(reload))}
            >
              Take off this list
            </button>
          </div>
        ))}
      </div>
      {open === 'rename' && (
        <FormDialog
          title="Rename this list"
          action="Save"
          onSubmit={(fields) => api('PUT', path, fields).then(reload)}
          onClose={close}
        >
          <Entry label="Name" name="name" defaultValue={list.name} autoFocus />
        </FormDialog>
      )}
      {open === 'delete' && (
        <FormDialog
          title="Delete this list?"
          action="Delete"
          onSubmit={() => api('DELETE', path).then(() => goTo('wishlist'))}
          onClose={close}
        >
          <p>{list.name} will be gone for good.</p>
        </FormDialog>
      )}
    </main>
  );
}
