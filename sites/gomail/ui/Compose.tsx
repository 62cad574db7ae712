import { CalendarClock, ChevronUp, FileText, Minus, Paperclip, Send, Trash2, X } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { api, messageOf } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useDebounced } from '../../kit/ui/hooks.ts';
import type { Message } from '../model.ts';
import type { Composition } from '../view-types.ts';
import { BodyEditor } from './BodyEditor.tsx';
import { upload, useDraftStore } from './draft.ts';
import { fileSize, formatMoment } from './format.ts';
import { MomentDialog } from './MomentDialog.tsx';
import { useArrival, useMailbox } from './mailbox.ts';
import { Quoted } from './Prose.tsx';
import { IconButton } from './parts.tsx';
import { type Entry, Recipients, settled } from './Recipients.tsx';

const TITLES = { reply: 'Reply', 'reply-all': 'Reply to all', forward: 'Forward' };

export function Compose({ start, onClose }: { start: Composition; onClose(): void }): ReactNode {
  const { refresh, notify } = useMailbox();
  const [form, setForm] = useState({
    to: { chips: start.to, text: '' },
    cc: { chips: start.cc, text: '' },
    bcc: { chips: start.bcc, text: '' },
    subject: start.subject,
    body: start.body,
    files: start.files,
  });
  const [copies, setCopies] = useState({ cc: start.cc.length > 0, bcc: start.bcc.length > 0 });
  const [isMinimised, setIsMinimised] = useState(false);
  const [isScheduling, setIsScheduling] = useState(false);
  const [status, setStatus] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  const { error, isBusy, run } = useSubmission();
  const change = (fields: Partial<typeof form>): void => setForm((last) => ({ ...last, ...fields }));

  const message = useMemo((): Message => {
    const emails = (entry: Entry): string[] => settled(entry).map(({ email }) => email);
    const { to, cc, bcc, subject, body, files } = form;
    const fileIds = files.map(({ id }) => id);
    return { to: emails(to), cc: emails(cc), bcc: emails(bcc), subject, body, fileIds, origin: start.origin };
  }, [form, start.origin]);
  const store = useDraftStore(message, start.draftId);
  useArrival(useDebounced(message, 200), (latest) =>
    store.save(latest).then(
      (isKept) => {
        setStatus(isKept ? 'Draft saved' : '');
        if (isKept) refresh();
      },
      (refusal: unknown) => setStatus(`Not saved. ${messageOf(refusal)}`),
    ),
  );

  const finish = (request: () => Promise<unknown>, notice: string, undo?: () => Promise<unknown>) => () =>
    run(async () => {
      if ((await request()) !== false) notify(notice, undo);
      refresh();
      onClose();
    });
  const attach = (chosen: File[]): void =>
    run(async () => {
      for (const file of chosen) {
        const added = await upload(file);
        setForm((last) => ({ ...last, files: [...last.files, added] }));
      }
    });
  const title = start.origin ? TITLES[start.origin.kind] : 'New message';
  const isAddressed = start.to.length > 0;

  return createPortal(
    <div className="compose" role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton
          icon={isMinimised ? ChevronUp : Minus}
          label={isMinimised ? 'Restore' : 'Minimise'}
          onClick={() => setIsMinimised(!isMinimised)}
        />
        <IconButton icon={X} label="Save and close" onClick={finish(() => store.save(message), 'Saved to Drafts.')} />
      </header>
      <div className="paper" hidden={isMinimised}>
        <Recipients label="To" entry={form.to} autoFocus={!isAddressed} onChange={(to) => change({ to })}>
          {!copies.cc && (
            <button type="button" onClick={() => setCopies({ ...copies, cc: true })}>
              Cc
            </button>
          )}
          {!copies.bcc && (
            <button type="button" onClick={() => setCopies({ ...copies, bcc: true })}>
              Bcc
            </button>
          )}
        </Recipients>
        {copies.cc && (
          <Recipients label="Cc" entry={form.cc} autoFocus={start.cc.length === 0} onChange={(cc) => change({ cc })} />
        )}
        {copies.bcc && (
          <Recipients
            label="Bcc"
            entry={form.bcc}
            autoFocus={start.bcc.length === 0}
            onChange={(bcc) => change({ bcc })}
          />
        )}
        <input
          className="subject-field"
          aria-label="Subject"
          placeholder="Subject"
          value={form.subject}
          onChange={({ target }) => change({ subject: target.value })}
        />
        <div className="writing">
          <BodyEditor initial={start.body} autoFocus={isAddressed} onChange={(body) => change({ body })} />
          <Quoted text={start.quoted} />
        </div>
        <div className="files">
          {form.files.map((file) => (
            <span key={file.id} className="file">
              <FileText size={16} /> {file.name} {file.bytes > 0 && <small>{fileSize(file.bytes)}</small>}
              <IconButton
                icon={X}
                label={`Remove ${file.name}`}
                onClick={() => change({ files: form.files.filter((other) => other !== file) })}
              />
            </span>
          ))}
        </div>
        <Refusal error={error} />
        <footer>
          <button
            type="button"
            className="primary"
            disabled={isBusy}
            onClick={finish(() => store.send(message), 'Message sent.')}
          >
            <Send size={15} /> Send
          </button>
          <IconButton icon={CalendarClock} label="Schedule delivery" onClick={() => setIsScheduling(true)} />
          <IconButton icon={Paperclip} label="Attach files" onClick={() => chooser.current?.click()} />
          <input
            ref={chooser}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attach([...(target.files ?? [])]);
              target.value = '';
            }}
          />
          <small>{status}</small>
          <IconButton
            icon={Trash2}
            label="Discard draft"
            onClick={finish(store.discard, 'Draft discarded.', () => api('POST', 'drafts', message))}
          />
        </footer>
      </div>
      {isScheduling && (
        <MomentDialog
          title="Deliver on"
          onChoose={(at) => finish(() => store.send(message, at), `Scheduled for ${formatMoment(at)}.`)()}
          onClose={() => setIsScheduling(false)}
        />
      )}
    </div>,
    document.body,
  );
}
