import {
  AlarmClock,
  Archive,
  CalendarClock,
  CircleHelp,
  Feather,
  FileText,
  Inbox,
  Mails,
  OctagonAlert,
  Pencil,
  Plus,
  Send,
  Settings,
  Star,
  Trash2,
  Users,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Label } from '../model.ts';
import { LabelDialog } from './LabelDialog.tsx';
import { useMailbox, useWhere } from './mailbox.ts';
import { IconButton, Wren } from './parts.tsx';

export const FOLDERS = [
  { id: 'inbox', name: 'Inbox', icon: Inbox },
  { id: 'starred', name: 'Starred', icon: Star },
  { id: 'snoozed', name: 'Snoozed', icon: AlarmClock },
  { id: 'sent', name: 'Sent', icon: Send },
  { id: 'scheduled', name: 'Scheduled', icon: CalendarClock },
  { id: 'drafts', name: 'Drafts', icon: FileText },
  { id: 'archive', name: 'Archive', icon: Archive },
  { id: 'all', name: 'All mail', icon: Mails },
  { id: 'spam', name: 'Spam', icon: OctagonAlert },
  { id: 'trash', name: 'Trash', icon: Trash2 },
];

export function Sidebar(): ReactNode {
  const { labels, unread, drafts, scheduled, spam, compose, refresh } = useMailbox();
  const { box } = useWhere();
  const [editing, setEditing] = useState<{ label?: Label }>();
  const counts: Record<string, number> = { inbox: unread, drafts, scheduled, spam };
  const entry = (id: string, mark: ReactNode, name: string, count = 0): ReactNode => (
    <Link key={id} href={`/${id}`} aria-current={box === id ? 'page' : undefined} onClick={refresh}>
      {mark}
      <span>{name}</span>
      {count > 0 && <small>{count}</small>}
    </Link>
  );

  return (
    <nav className="sidebar" aria-label="Mailbox">
      <Link href="/inbox" className="brand" onClick={refresh}>
        <Wren size={36} /> Wrenpost
      </Link>
      <button type="button" className="primary" onClick={() => compose()}>
        <Feather size={16} /> Compose
      </button>
      {FOLDERS.map(({ id, name, icon: Icon }) => entry(id, <Icon size={16} />, name, counts[id]))}
      <div className="group">
        <h2>Labels</h2>
        <IconButton icon={Plus} label="New label" onClick={() => setEditing({})} />
      </div>
      {labels.map((label) => (
        <div key={label.id} className="label-entry">
          {entry(label.id, <i style={{ background: label.colour }} />, label.name, label.unread)}
          <IconButton icon={Pencil} label={`Edit ${label.name}`} onClick={() => setEditing({ label })} />
        </div>
      ))}
      <div className="foot">
        {entry('contacts', <Users size={16} />, 'Contacts')}
        {entry('settings', <Settings size={16} />, 'Settings')}
        {entry('help', <CircleHelp size={16} />, 'Search tips')}
      </div>
      {editing && <LabelDialog label={editing.label} onClose={() => setEditing(undefined)} />}
    </nav>
  );
}
