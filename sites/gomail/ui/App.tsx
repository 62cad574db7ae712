import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import type { ThreadEdit } from '../model.ts';
import type { Composition, Overview } from '../view-types.ts';
import { Compose } from './Compose.tsx';
import { Contacts } from './Contacts.tsx';
import { DraftList } from './DraftList.tsx';
import { Help } from './Help.tsx';
import { type Mailbox, MailboxContext, useWhere } from './mailbox.ts';
import { Avatar, Perch } from './parts.tsx';
import { Reader } from './Reader.tsx';
import { SearchBar } from './SearchBar.tsx';
import { Settings } from './Settings.tsx';
import { Sidebar } from './Sidebar.tsx';
import { ThreadPane } from './ThreadPane.tsx';

const BLANK: Composition = { to: [], cc: [], bcc: [], subject: '', body: '', files: [], origin: null, quoted: '' };

const PAGES = new Map([
  ['help', Help],
  ['contacts', Contacts],
  ['settings', Settings],
]);

export function App(): ReactNode {
  const { box, threadId, query } = useWhere();
  const [revision, setRevision] = useState(0);
  const [writing, setWriting] = useState<{ key: number; start?: Composition }>({ key: 0 });
  const [notice, announce] = useNotice();
  const [undoable, setUndoable] = useState<{ message: string; undo(): Promise<unknown> }>();
  const { data: overview, error } = useResource<Overview>(`overview?v=${revision}`);
  if (!overview) return error && <p role="alert">{error}</p>;

  const refresh = (): void => setRevision((count) => count + 1);
  const write = (start?: Composition): void => setWriting(({ key }) => ({ key: key + 1, start }));
  const startWriting = (start: Composition): void => {
    const { signature } = overview.settings;
    write(signature && !start.draftId ? { ...start, body: `\n\n${signature}` } : start);
  };
  const notify: Mailbox['notify'] = (message, undo) => {
    setUndoable(undo && { message, undo });
    announce(undo ? '' : message);
  };
  const complain = (refusal: unknown): false => {
    notify(messageOf(refusal));
    return false;
  };
  const mailbox: Mailbox = {
    ...overview,
    revision,
    refresh,
    notify,
    isWriting: writing.start !== undefined,
    edit: (change, done) =>
      api<{ undo: ThreadEdit[] }>('PATCH', 'threads', change).then(({ undo }) => {
        if (done) notify(done, () => Promise.all(undo.map((back) => api('PATCH', 'threads', back))));
        refresh();
        return true;
      }, complain),
    compose: (path) => (path ? void api<Composition>('GET', path).then(startWriting, complain) : startWriting(BLANK)),
  };
  const takeBack = (): void => {
    setUndoable(undefined);
    void undoable
      ?.undo()
      .then(() => announce('Undone.'), complain)
      .then(refresh);
  };
  const Page = PAGES.get(box);

  return (
    <MailboxContext value={mailbox}>
      <div className="shell">
        <Sidebar />
        <header className="top">
          <SearchBar key={`${box} ${query}`} />
          {undoable && (
            <p className="undo" role="status">
              <span>{undoable.message}</span>
              <button type="button" onClick={takeBack}>
                Undo
              </button>
            </p>
          )}
          <div className="account">
            <span>
              <b>{overview.owner.name}</b>
              <small>{overview.owner.email}</small>
            </span>
            <Avatar name={overview.owner.name} />
          </div>
        </header>
        {Page ? (
          <Page />
        ) : (
          <main className="panes">
            {box === 'drafts' || box === 'scheduled' ? (
              <DraftList key={box} box={box} openId={writing.start?.draftId} />
            ) : (
              <ThreadPane key={`${box} ${query}`} />
            )}
            {threadId ? <Reader key={threadId} id={threadId} /> : <Perch />}
          </main>
        )}
      </div>
      {writing.start && <Compose key={writing.key} start={writing.start} onClose={() => write()} />}
      {notice && (
        <p className="toast" role="status">
          {notice}
        </p>
      )}
    </MailboxContext>
  );
}
