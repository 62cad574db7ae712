import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice } from '../../kit/ui/hooks.ts';
import { pageData } from '../../kit/ui/setup.ts';
import { track } from '../../kit/ui/track.ts';
import type { ShellView } from '../model.ts';
import { CurrentDialog } from './dialogs/CurrentDialog.tsx';
import { Dashboard } from './pages/Dashboard.tsx';
import { Sources } from './pages/Sources.tsx';
import { Team } from './pages/Team.tsx';
import { Sidebar } from './Sidebar.tsx';
import { type OpenDialog, type Shell, ShellContext } from './shell.ts';
import { TopBar } from './TopBar.tsx';

const PAGE_CONTENT = { dashboard: <Dashboard />, sources: <Sources />, team: <Team /> };
/** These two dialogs have tracker events of their own, in place of `modal_open` and `modal_close`. */
const OWN_CLOSE_EVENTS: Partial<Record<OpenDialog['kind'], string>> = {
  settings: 'settings_modal_close',
  quarter: 'quarter_detail_close',
};

export function App(): ReactNode {
  const [account, setAccount] = useState(pageData<ShellView>);
  const [view, setView] = useState(account.view);
  const [revision, setRevision] = useState(0);
  const [dialog, setDialog] = useState<OpenDialog>();
  const [refusal, setRefusal] = useState<string>();
  const [notice, notify] = useNotice();

  const shell: Shell = {
    ...account,
    view,
    revision,
    refusal,
    go(step) {
      const next = { ...view, ...step };
      setView(next);
      api('PUT', 'view', next).catch((error: unknown) => notify(messageOf(error)));
    },
    open(next, button) {
      setDialog(next);
      setRefusal(undefined);
      if (next.kind === 'settings') track('settings_modal_open', { location: button });
      else if (next.kind !== 'quarter') track('modal_open', { modal: next.kind, button });
    },
    close(method) {
      if (!dialog) return;
      setDialog(undefined);
      const ownEvent = OWN_CLOSE_EVENTS[dialog.kind];
      if (ownEvent) track(ownEvent, { method });
      else track('modal_close', { modal: dialog.kind, method });
    },
    async change<Reply>(message: string | undefined, ...request: Parameters<typeof api>) {
      try {
        const reply = await api<Reply>(...request);
        setAccount(await api<ShellView>('GET', 'shell'));
        setRevision((last) => last + 1);
        if (message) notify(message);
        return reply;
      } catch (error) {
        if (dialog) setRefusal(messageOf(error));
        else notify(messageOf(error));
      }
    },
  };

  return (
    <ShellContext value={shell}>
      <Sidebar />
      <div className="workarea">
        <TopBar />
        <main>{PAGE_CONTENT[view.page]}</main>
      </div>
      {dialog && <CurrentDialog key={'id' in dialog ? dialog.id : dialog.kind} dialog={dialog} />}
      {notice && (
        <p role="status" className="toast">
          {notice}
        </p>
      )}
    </ShellContext>
  );
}
