import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { DraftRow } from '../model.ts';
import { useLive, useMailbox, useWhere } from './mailbox.ts';
import { IconButton, Pager } from './parts.tsx';

export function DraftList({ openId }: { openId: string | undefined }): ReactNode {
  const { compose, refresh, notify } = useMailbox();
  const { data: list, error } = useLive<Paged<DraftRow>>(`drafts?page=${useWhere().page}`);
  const discarding = useSubmission();
  useTitle('Drafts | Wrenpost');
  const discard = async (id: string): Promise<void> => {
    await api('DELETE', `drafts/${id}`);
    notify('Draft discarded.');
    refresh();
  };

  return (
    <section className="list" aria-label="Drafts">
      <header>
        <h1>Drafts</h1>
        {list && (
          <Pager page={list.page} pages={list.pages}>
            Page {list.page} of {list.pages}
          </Pager>
        )}
      </header>
      <Refusal error={error ?? discarding.error} />
      {list?.total === 0 && <p className="empty">No drafts. Whatever you start writing is kept here.</p>}
      <ul>
        {list?.items.map(({ id, people, subject, snippet }) => (
          <li key={id} className="row">
            <button type="button" className="draft" onClick={() => compose(`drafts/${id}`)}>
              <span className="people">
                <em>Draft</em> {people || '(no recipient)'}
              </span>
              <span className="subject">{subject || '(no subject)'}</span>
              <span className="snippet">{snippet}</span>
            </button>
            {id !== openId && (
              <div className="quick">
                <IconButton icon={Trash2} label="Discard" onClick={() => discarding.run(() => discard(id))} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
