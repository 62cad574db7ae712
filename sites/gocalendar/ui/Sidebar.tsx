import { Bell, ChevronLeft, ChevronRight, Inbox, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { formatDay, monthGrid, monthStart, WEEKDAYS } from '../../kit/common/dates.ts';
import { api, messageOf } from '../../kit/ui/api.ts';
import { classes } from '../../kit/ui/classes.ts';
import { setup } from '../../kit/ui/setup.ts';
import { useDayloom } from './context.ts';
import { hoursOf, longDay } from './time.ts';

export function Sidebar({ children }: { children: ReactNode }): ReactNode {
  const { date, calendars, preferences, unanswered, reminded, quickCreate, changed, notify } = useDayloom();
  // Kept here, so that a box is ticked at once and not when the server has answered.
  const [hidden, setHidden] = useState(preferences.hiddenCalendars);
  const toggle = (id: string): void => {
    const hiddenCalendars = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id];
    setHidden(hiddenCalendars);
    api('PUT', 'preferences', { ...preferences, hiddenCalendars }).then(
      () => changed(),
      (error: unknown) => {
        setHidden(hidden);
        notify(messageOf(error));
      },
    );
  };

  return (
    <aside className="side">
      <button type="button" className="create" onClick={({ currentTarget }) => quickCreate({}, currentTarget)}>
        <Plus size={20} /> Create
      </button>
      <MiniMonth key={date} />
      <Link href="/invitations" className="inbox">
        <Inbox size={17} /> Invitations {unanswered > 0 && <b>{unanswered}</b>}
      </Link>
      {[false, true].map((isSubscribed) => (
        <section key={String(isSubscribed)}>
          <h2>{isSubscribed ? 'Subscribed' : 'My calendars'}</h2>
          {calendars
            .filter(({ subscribed }) => subscribed === isSubscribed)
            .map(({ id, name, colour }) => (
              <label key={id} className="choice" style={{ accentColor: colour }}>
                <input type="checkbox" checked={!hidden.includes(id)} onChange={() => toggle(id)} />
                {name}
              </label>
            ))}
        </section>
      ))}
      {reminded.map((event) => (
        <p key={event.id + event.on} className="reminder">
          <Bell size={15} role="img" aria-label="Reminder" />
          <span>
            {event.title}{' '}
            <small>
              {longDay(event.date)}, {hoursOf(event)}
            </small>
          </span>
        </p>
      ))}
      {children}
    </aside>
  );
}

function MiniMonth(): ReactNode {
  const { view, date } = useDayloom();
  const [, navigate] = useLocation();
  const [month, setMonth] = useState(monthStart(date));
  return (
    <section className="mini" aria-label="Go to a date">
      <header>
        <strong>{formatDay(month, { month: 'long', year: 'numeric' })}</strong>
        <button
          type="button"
          className="icon"
          aria-label="Earlier month"
          onClick={() => setMonth(monthStart(month, -1))}
        >
          <ChevronLeft size={16} />
        </button>
        <button type="button" className="icon" aria-label="Later month" onClick={() => setMonth(monthStart(month, 1))}>
          <ChevronRight size={16} />
        </button>
      </header>
      <div>
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden>
            {name.charAt(0)}
          </small>
        ))}
        {monthGrid(month).map((day) => (
          <button
            key={day}
            type="button"
            aria-label={formatDay(day, { month: 'long', day: 'numeric' })}
            className={classes(
              monthStart(day) !== month && 'outside',
              day === date && 'on',
              day === setup.today && 'today',
            )}
            onClick={() => navigate(`/${view}/${day}`)}
          >
            {Number(day.slice(8))}
          </button>
        ))}
      </div>
    </section>
  );
}
