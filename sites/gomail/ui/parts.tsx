import { ChevronLeft, ChevronRight, type LucideIcon, Star } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { classes } from '../../kit/ui/classes.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import type { Thread } from '../model.ts';
import { useMailbox, useWhere } from './mailbox.ts';

export function Wren({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 64 64" aria-hidden>
      <path d="M21 36 6 11l9-4 14 23z" fill="#4f2249" />
      <path d="m11 16 6-3m-3 9 6-3m-2 8 5-3" stroke="#d9b8d3" strokeWidth="1.4" />
      <path d="M15 33c7 1 13-2 18-8 5-8 19-7 21 4 1 14-8 23-20 23-11 0-18-8-19-19z" fill="#73356a" />
      <path d="M53 34c-2 11-9 18-20 18 8-4 10-16 20-18z" fill="#ecd3c0" />
      <path d="M21 37c6-4 13-5 18-2-2 8-11 10-18 2z" fill="#4f2249" />
      <path d="m53 25 10 2-9 4z" fill="#cf923f" />
      <circle cx="46.5" cy="27" r="1.8" fill="#fff" />
      <path d="m31 52-1 7m7-7 2 7" stroke="#cf923f" strokeWidth="2" strokeLinecap="round" />
    </svg>
  );
}

export function Perch(): ReactNode {
  return (
    <section className="perch">
      <Wren size={104} />
      <svg width="220" height="34" viewBox="0 0 220 34" aria-hidden>
        <path d="M4 14C60 0 150 2 216 12" stroke="#b9a48f" strokeWidth="3" fill="none" strokeLinecap="round" />
        <path d="M44 8c-2 12-12 19-24 19 2-11 12-18 24-19zM168 7c12 2 20 10 21 22-12-3-20-11-21-22z" fill="#a9bfa0" />
      </svg>
      <h2>Nothing open</h2>
      <p>Choose a conversation to read it here.</p>
    </section>
  );
}

export function Avatar({ name }: { name: string }): ReactNode {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span className="avatar" style={{ background: `hsl(${hue} 42% 89%)`, color: `hsl(${hue} 40% 30%)` }} aria-hidden>
      {name.match(/(?<!\S)\p{L}/gu)?.slice(0, 2)}
    </span>
  );
}

interface IconProps {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  className?: string;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, className, ...rest }: IconProps): ReactNode {
  return (
    <button type="button" className={classes('icon', className)} aria-label={label} title={label} {...rest}>
      <Icon size={17} />
    </button>
  );
}

export function StarButton({ thread: { id, starred } }: { thread: Thread }): ReactNode {
  const { edit } = useMailbox();
  return (
    <IconButton
      icon={Star}
      label={starred ? 'Starred' : 'Not starred'}
      className={classes('star', starred && 'on')}
      onClick={() => edit({ ids: [id], starred: !starred })}
    />
  );
}

export function Tags({ ids }: { ids: string[] }): ReactNode {
  const { labels } = useMailbox();
  return labels
    .filter(({ id }) => ids.includes(id))
    .map(({ id, name, colour }) => (
      <span key={id} className="tag" style={{ '--tint': colour } as CSSProperties}>
        {name}
      </span>
    ));
}

/** Put it in an `.anchor`, beside its trigger. */
export function Popover({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} className="popover">
      {children}
    </div>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  labels?: [back: string, on: string];
  children: ReactNode;
}

export function Pager({ page, pages, labels: [back, on] = ['Newer', 'Older'], children }: PagerProps): ReactNode {
  const { href, threadId } = useWhere();
  const [, navigate] = useLocation();
  const turn = (by: number) => () => navigate(href(threadId, page + by));
  return (
    <div className="pager">
      <span>{children}</span>
      <IconButton icon={ChevronLeft} label={back} disabled={page <= 1} onClick={turn(-1)} />
      <IconButton icon={ChevronRight} label={on} disabled={page >= pages} onClick={turn(1)} />
    </div>
  );
}
