import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Message } from '../model.ts';
import type { DraftRow } from '../view-types.ts';
import { FormDialog } from './FormDialog.tsx';
import { formatMoment } from './format.ts';
import { useLive, useMailbox, useWhere } from './mailbox.ts';
import { IconButton, Pager } from './parts.tsx';

const BOXES = {
  drafts: { title: 'Drafts', whenEmpty: 'No drafts. Whatever you start writing is kept here.' },
  scheduled: {
    title: 'Scheduled',
    whenEmpty: 'Nothing is waiting. Use the clock beside Send to deliver a message later.',
  },
};

export function DraftList({ box, openId }: { box: keyof typeof BOXES; openId: string | undefined }): ReactNode {
  const { refresh, notify } = useMailbox();
  const { data: list, error } = useLive<Paged<DraftRow>>(`${box}?page=${useWhere().page}`);
  const discarding = useSubmission();
  const { title, whenEmpty } = BOXES[box];
  useTitle(`${title} | Wrenpost`);
  const discard = async (id: string): Promise<void> => {
    const message = await api<Message>('DELETE', `drafts/${id}`);
    notify('Draft discarded.', () => api('POST', 'drafts', message));
    refresh();
  };

  return (
    <section className="list" aria-label={title}>
      <header>
        <h1>{title}</h1>
        {list && (
          <Pager page={list.page} pages={list.pages}>
            Page {list.page} of {list.pages}
          </Pager>
        )}
      </header>
      <Refusal error={error ?? discarding.error} />
      {list?.total === 0 && <p className="empty">{whenEmpty}</p>}
      <ul>
        {list?.items.map((draft) => (
          <li key={draft.id} className="row">
            <UnsentRow draft={draft} />
            {draft.id !== openId && !draft.at && (
              <div className="quick">
                <IconButton icon={Trash2} label="Discard" onClick={() => discarding.run(() => discard(draft.id))} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A draft opens for writing. A scheduled message must become a draft again first. */
export function UnsentRow({ draft: { id, people, subject, snippet, at } }: { draft: DraftRow }): ReactNode {
  const { compose } = useMailbox();
  const [isAsking, setIsAsking] = useState(false);
  const unschedule = async (): Promise<string> => {
    compose(`drafts/${(await api<{ draftId: string }>('DELETE', `scheduled/${id}`)).draftId}`);
    return 'Delivery cancelled. The message is in Drafts.';
  };
  return (
    <>
      <button type="button" className="draft" onClick={() => (at ? setIsAsking(true) : compose(`drafts/${id}`))}>
        <span className="people">
          <em>{at ? formatMoment(at) : 'Draft'}</em> {people || '(no recipient)'}
        </span>
        <span className="subject">{subject || '(no subject)'}</span>
        <span className="snippet">{snippet}</span>
      </button>
      {isAsking && at && (
        <FormDialog
          title="Stop this delivery?"
          action="Stop and edit"
          save={unschedule}
          onClose={() => setIsAsking(false)}
        >
          <p>It is due to go on {formatMoment(at)}. It becomes a draft, which you can change and schedule again.</p>
        </FormDialog>
      )}
    </>
  );
}
