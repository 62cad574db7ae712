import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import type { Composition, Overview } from '../model.ts';
import { Compose } from './Compose.tsx';
import { DraftList } from './DraftList.tsx';
import { Help } from './Help.tsx';
import { type Mailbox, MailboxContext, useWhere } from './mailbox.ts';
import { Avatar, Perch } from './parts.tsx';
import { Reader } from './Reader.tsx';
import { SearchBar } from './SearchBar.tsx';
import { Sidebar } from './Sidebar.tsx';
import { ThreadPane } from './ThreadPane.tsx';

const BLANK: Composition = { to: [], cc: [], bcc: [], subject: '', body: '', files: [], origin: null, quoted: '' };

export function App(): ReactNode {
  const { box, threadId, query, page } = useWhere();
  const [revision, setRevision] = useState(0);
  const [writing, setWriting] = useState<{ key: number; start?: Composition }>({ key: 0 });
  const [notice, notify] = useNotice();
  const { data: overview, error } = useResource<Overview>(`overview?v=${revision}`);
  if (!overview) return error && <p role="alert">{error}</p>;

  const refresh = (): void => setRevision((count) => count + 1);
  const write = (start?: Composition): void => setWriting(({ key }) => ({ key: key + 1, start }));
  const complain = (refusal: unknown): false => {
    notify(messageOf(refusal));
    return false;
  };
  const mailbox: Mailbox = {
    ...overview,
    revision,
    refresh,
    notify,
    edit: (change, done) =>
      api('PATCH', 'threads', change).then(() => {
        if (done) notify(done);
        refresh();
        return true;
      }, complain),
    compose: (path) => (path ? void api<Composition>('GET', path).then(write, complain) : write(BLANK)),
  };

  return (
    <MailboxContext value={mailbox}>
      <div className="shell">
        <Sidebar />
        <header className="top">
          <SearchBar key={`${box} ${query}`} />
          <div className="account">
            <span>
              <b>{overview.owner.name}</b>
              <small>{overview.owner.email}</small>
            </span>
            <Avatar name={overview.owner.name} />
          </div>
        </header>
        {box === 'help' ? (
          <Help />
        ) : (
          <main className="panes">
            {box === 'drafts' ? (
              <DraftList openId={writing.start?.draftId} />
            ) : (
              <ThreadPane key={`${box} ${query} ${page}`} />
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
