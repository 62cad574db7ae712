import { AlarmClock, Archive, Inbox, Mail, MailOpen, OctagonAlert, Tag, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { Modal } from '../../kit/ui/Modal.tsx';
import type { Thread, ThreadEdit } from '../model.ts';
import { conversations, formatMoment } from './format.ts';
import { LabelDialog } from './LabelDialog.tsx';
import { MomentDialog } from './MomentDialog.tsx';
import { useMailbox } from './mailbox.ts';
import { IconButton, Popover } from './parts.tsx';

const MOVES = [
  { place: 'inbox', icon: Inbox, label: 'Move to inbox', done: 'moved to the inbox' },
  { place: 'archive', icon: Archive, label: 'Archive', done: 'archived' },
  { place: 'spam', icon: OctagonAlert, label: 'Report spam', done: 'moved to Spam' },
  { place: 'trash', icon: Trash2, label: 'Move to trash', done: 'moved to Trash' },
] as const;

interface Props {
  label: string;
  ids: string[];
  /** Those of the conversations that are on the page. */
  shown: Thread[];
  /** Called when the conversations have been put away. */
  onDone(): void;
}

export function ThreadActions({ label, ids, shown, onDone }: Props): ReactNode {
  const { edit, labels, notify, refresh } = useMailbox();
  const [open, setOpen] = useState<'labels' | 'new-label' | 'delete' | 'snooze'>();
  const deletion = useSubmission();
  const close = (): void => setOpen(undefined);
  const isAllShown = ids.length === shown.length;
  // The reader closes first: were it to load again, it would mark the conversation read.
  const putAway = (change: Omit<ThreadEdit, 'ids'>, done: string): void => {
    onDone();
    void edit({ ids, ...change }, `${conversations(ids.length)} ${done}.`);
  };
  const deleteForGood = async (): Promise<void> => {
    await api('DELETE', 'threads', { ids });
    notify(`${conversations(ids.length)} deleted.`);
    onDone();
    refresh();
  };

  return (
    <div className="actions" role="toolbar" aria-label={label}>
      {MOVES.filter(({ place }) => !isAllShown || shown.some((one) => one.place !== place || one.snoozedUntil)).map(
        (move) => (
          <IconButton
            key={move.place}
            icon={move.icon}
            label={move.label}
            onClick={() => putAway({ place: move.place }, move.done)}
          />
        ),
      )}
      {shown.every(({ place }) => place === 'trash' || place === 'spam') && (
        <IconButton icon={X} label="Delete for good" onClick={() => setOpen('delete')} />
      )}
      {(!isAllShown || shown.some(({ unread }) => unread)) && (
        <IconButton icon={MailOpen} label="Mark as read" onClick={() => putAway({ unread: false }, 'marked as read')} />
      )}
      <IconButton icon={Mail} label="Mark as unread" onClick={() => putAway({ unread: true }, 'marked as unread')} />
      <div className="anchor">
        <IconButton icon={Tag} label="Labels" onClick={() => setOpen(open ? undefined : 'labels')} />
        {open === 'labels' && (
          <Popover onClose={close}>
            <div role="menu" aria-label="Labels">
              {labels.map(({ id, name, colour }) => {
                const isOn = shown.every(({ labelIds }) => labelIds.includes(id));
                const toggle = (): void => {
                  close();
                  const change = isOn ? { removeLabel: id } : { addLabel: id };
                  void edit({ ids, ...change }, `Label “${name}” ${isOn ? 'removed' : 'added'}.`);
                };
                return (
                  <button key={id} type="button" role="menuitemcheckbox" aria-checked={isOn} onClick={toggle}>
                    <i style={{ background: colour }} /> {name}
                  </button>
                );
              })}
              <button type="button" role="menuitem" onClick={() => setOpen('new-label')}>
                Create a label…
              </button>
            </div>
          </Popover>
        )}
      </div>
      <IconButton icon={AlarmClock} label="Snooze" onClick={() => setOpen('snooze')} />
      {open === 'snooze' && (
        <MomentDialog
          title="Snooze until"
          onChoose={(snoozedUntil) => putAway({ snoozedUntil }, `snoozed until ${formatMoment(snoozedUntil)}`)}
          onClose={close}
        />
      )}
      {open === 'new-label' && <LabelDialog onSaved={({ id }) => edit({ ids, addLabel: id })} onClose={close} />}
      {open === 'delete' && (
        <Modal label="Delete for good?" className="dialog" onClose={close}>
          <h2>Delete for good?</h2>
          <p>{ids.length === 1 ? 'This conversation' : `These ${ids.length} conversations`} cannot be brought back.</p>
          <Refusal error={deletion.error} />
          <footer>
            <button type="button" className="plain" onClick={close}>
              Cancel
            </button>
            <button type="button" className="primary" onClick={() => deletion.run(deleteForGood)}>
              Delete
            </button>
          </footer>
        </Modal>
      )}
    </div>
  );
}
