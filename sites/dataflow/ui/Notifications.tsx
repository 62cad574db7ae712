import { Bell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '../../kit/common/dates.ts';
import { classes } from '../../kit/ui/classes.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { Notification } from '../model.ts';
import { useLive, useShell } from './shell.ts';

export function Notifications(): ReactNode {
  const { unreadCount } = useShell();
  const [isOpen, setOpen] = useState(false);
  const close = (method: string): void => {
    setOpen(false);
    track('notification_panel_close', { method });
  };
  return (
    <div className="anchor notifications">
      <button
        type="button"
        className="icon"
        aria-label="Notifications"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? close('button') : setOpen(true))}
      >
        <Bell size={18} />
        {unreadCount > 0 && <span className="badge">{unreadCount}</span>}
      </button>
      {isOpen && <Panel onClose={close} />}
    </div>
  );
}

function Panel({ onClose }: { onClose(method: string): void }): ReactNode {
  const { unreadCount, open, change } = useShell();
  const { data: notifications } = useLive<Notification[]>('notifications');
  return (
    <section ref={useDismiss(() => onClose('dismiss'))} className="popover" aria-label="Notifications">
      <header>
        <h2>Notifications</h2>
        {unreadCount > 0 && (
          <button type="button" className="link" onClick={() => change('All caught up.', 'POST', 'notifications/read')}>
            Mark all as read
          </button>
        )}
      </header>
      {notifications?.map(({ id, day, link, read }) => (
        <button
          key={id}
          type="button"
          className={classes('entry', !read && 'unread')}
          onClick={() => {
            onClose('item');
            open(link, 'Notification');
            if (!read) void change(undefined, 'POST', `notifications/${id}/read`);
          }}
        >
          {link.title} <small>{formatDay(day, { month: 'short', day: 'numeric' })}</small>
        </button>
      ))}
    </section>
  );
}
