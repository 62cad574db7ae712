import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../../kit/ui/Form.tsx';
import type { ThreadView } from '../view-types.ts';
import { UnsentRow } from './DraftList.tsx';
import { formatMoment } from './format.ts';
import { MailCard } from './MailCard.tsx';
import { useArrival, useLive, useMailbox, useWhere } from './mailbox.ts';
import { IconButton, StarButton, Tags } from './parts.tsx';
import { ThreadActions } from './ThreadActions.tsx';

export function Reader({ id }: { id: string }): ReactNode {
  const { refresh, isWriting } = useMailbox();
  const { href } = useWhere();
  const [, navigate] = useLocation();
  const { data: thread, error } = useLive<ThreadView>(`threads/${id}`);
  // Loading it has marked it read, which the list and the counts have yet to show.
  useArrival(thread, ({ unread }) => unread && refresh());
  const close = (): void => navigate(href());

  return (
    <section className="reader" aria-label="Reading pane">
      <div className="tools">
        <IconButton icon={ArrowLeft} label="Close conversation" onClick={close} />
        {thread && <ThreadActions label="This conversation" ids={[id]} shown={[thread]} onDone={close} />}
      </div>
      <Refusal error={error} />
      {thread && (
        <div className="sheet">
          <div className="topic">
            <h2>{thread.subject || '(no subject)'}</h2>
            <Tags ids={thread.labelIds} />
            <StarButton thread={thread} />
          </div>
          {thread.place === 'spam' && (
            <p className="warning">This is in Spam. Be careful with its links and requests.</p>
          )}
          {thread.place === 'trash' && <p className="warning">This conversation is in Trash.</p>}
          {thread.snoozedUntil && <p className="warning">Snoozed until {formatMoment(thread.snoozedUntil)}.</p>}
          {thread.mails.map((mail, index) => (
            <MailCard key={mail.id} mail={mail} isLast={index === thread.mails.length - 1} />
          ))}
          {!isWriting &&
            thread.drafts.map((draft) => (
              <div key={draft.id} className="row unsent">
                <UnsentRow draft={draft} />
              </div>
            ))}
        </div>
      )}
    </section>
  );
}
