import { type ReactNode, useState } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { api, messageOf } from '../../kit/ui/api.ts';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { Account, Fields, Occurrence } from '../model.ts';
import { CalendarPage } from './CalendarPage.tsx';
import { blankFields, type Changed, type Dayloom, DayloomContext, isDay, VIEWS, type View } from './context.ts';
import { Details } from './Details.tsx';
import { EditPage, NewPage } from './Editor.tsx';
import { Header } from './Header.tsx';
import { AgendaPage, InvitationsPage, SearchPage } from './Lists.tsx';
import { QuickCreate } from './QuickCreate.tsx';
import { Settings } from './Settings.tsx';
import { Sidebar } from './Sidebar.tsx';

interface Place {
  view: View;
  date: string;
}
type Popup = { key: number; anchor: DOMRect } & ({ event: Occurrence } | { fields: Fields });

let popups = 0;

export function App(): ReactNode {
  const [path] = useLocation();
  const fresh = useResource<Account>('account');
  const account = fresh.data ?? pageData<Account>();
  const [revision, setRevision] = useState(0);
  const [notice, announce] = useNotice();
  const [undoable, setUndoable] = useState<Changed & { message: string }>();
  const [popup, setPopup] = useState<Popup>();
  const [last, setLast] = useState({ path, place: placeOf(path) ?? { view: 'week' as const, date: setup.today } });
  const here = placeOf(path);
  if (last.path !== path) {
    setLast({ path, place: here ?? last.place });
    setPopup(undefined);
  }

  const { view, date } = here ?? last.place;
  const close = (): void => setPopup(undefined);
  const notify = (message: string, reply?: Changed): void => {
    setUndoable(reply && { message, change: reply.change });
    announce(reply ? '' : message);
  };
  const undo = ({ change }: Changed): void => {
    close();
    api('POST', 'undo', { change }).then(
      () => dayloom.changed('Undone'),
      (error: unknown) => notify(messageOf(error)),
    );
  };
  const dayloom: Dayloom = {
    ...account,
    view,
    date,
    revision,
    notify,
    changed(message, reply) {
      setRevision((count) => count + 1);
      fresh.reload();
      if (message) notify(message, reply);
    },
    showEvent: (event, anchor) => setPopup({ key: ++popups, event, anchor: anchor.getBoundingClientRect() }),
    quickCreate(plan, anchor) {
      const fields = { ...blankFields(date, account.preferences.timeZone), ...plan };
      setPopup({ key: ++popups, fields, anchor: anchor.getBoundingClientRect() });
    },
  };

  return (
    <DayloomContext value={dayloom}>
      <Header isCalendar={here !== undefined} />
      <Sidebar>
        {undoable && (
          <div role="status" className="undo">
            <span>{undoable.message}</span>
            <button type="button" onClick={() => undo(undoable)}>
              Undo
            </button>
          </div>
        )}
      </Sidebar>
      <main>
        {here ? (
          view === 'agenda' ? (
            <AgendaPage />
          ) : (
            <CalendarPage />
          )
        ) : (
          <Switch>
            <Route path="/search" component={SearchPage} />
            <Route path="/invitations" component={InvitationsPage} />
            <Route path="/settings" component={Settings} />
            <Route path="/new" component={NewPage} />
            <Route path="/edit/:id/:on">{({ id, on }) => <EditPage key={path} id={id} on={on} />}</Route>
            <Route>
              <p className="empty">
                There is no such page. <Link href="/">Back to the calendar</Link>
              </p>
            </Route>
          </Switch>
        )}
      </main>
      {popup && 'event' in popup && <Details key={popup.key} of={popup.event} anchor={popup.anchor} onClose={close} />}
      {popup && 'fields' in popup && (
        <QuickCreate key={popup.key} initial={popup.fields} anchor={popup.anchor} onClose={close} />
      )}
      {notice && (
        <div role="status" className="toast">
          {notice}
        </div>
      )}
    </DayloomContext>
  );
}

function placeOf(path: string): Place | undefined {
  const [, name, day] = path.split('/');
  const view = VIEWS.find((one) => one === (name || 'week'));
  const date = day || setup.today;
  return view && isDay(date) ? { view, date } : undefined;
}
