import {
  CircleCheck,
  CircleDot,
  CircleSlash,
  GitMerge,
  GitPullRequest,
  GitPullRequestClosed,
  GitPullRequestDraft,
  Star,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { pageData } from '../../kit/ui/setup.ts';
import type { IssueRow, RepoView, Shell } from '../model.ts';

export const shell = pageData<Shell>();

/** A mirrored pattern of squares, drawn from the handle. */
export function Avatar({ handle, size = 20 }: { handle: string; size?: number }): ReactNode {
  const hash = [...handle].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16_777_619) >>> 0, 7);
  const path = Array.from({ length: 15 }, (_, bit) => {
    const [x, y] = [bit % 3, Math.floor(bit / 3) + 1];
    return (hash >> (bit + 8)) & 1 ? `M${x + 1} ${y}h1v1h-1zM${5 - x} ${y}h1v1h-1z` : '';
  });
  return (
    <svg className="avatar" width={size} height={size} viewBox="0 0 7 7" aria-hidden>
      <rect width="7" height="7" fill={`hsl(${hash % 360} 45% 92%)`} />
      <path d={path.join('')} fill={`hsl(${hash % 360} 50% 42%)`} />
    </svg>
  );
}

export function Chip({ label }: { label: string }): ReactNode {
  return <span className={`chip ${label.replaceAll(' ', '-')}`}>{label}</span>;
}

export type Standing = Pick<IssueRow, 'isOpen' | 'closedAs' | 'isDraft' | 'mergedBy'>;

export function StateIcon({ of: { isOpen, closedAs, isDraft, mergedBy } }: { of: Standing }): ReactNode {
  const asIssue = isOpen ? CircleDot : closedAs ? CircleSlash : CircleCheck;
  const asPull = isOpen ? (isDraft ? GitPullRequestDraft : GitPullRequest) : mergedBy ? GitMerge : GitPullRequestClosed;
  const Icon = mergedBy === undefined ? asIssue : asPull;
  return <Icon className={isOpen && !isDraft ? 'is-open' : 'is-closed'} />;
}

export function stateName({ isOpen, closedAs, isDraft, mergedBy }: Standing): string {
  if (isOpen) return isDraft ? 'Draft' : 'Open';
  return mergedBy ? 'Merged' : `Closed${closedAs ? ` as ${closedAs}` : ''}`;
}

export function Missing({ message }: { message: string }): ReactNode {
  return (
    <div className="empty">
      <h2>{message}</h2>
      <Link href="/">Back to your repositories</Link>
    </div>
  );
}

export function StarButton({ repo, onChanged }: { repo: RepoView; onChanged(): void }): ReactNode {
  const { run, error } = useSubmission();
  const toggle = (): void =>
    run(() => api('PUT', `repos/${repo.id}/star`, { isStarred: !repo.isStarred }).then(onChanged));
  return (
    <>
      <Refusal error={error} />
      <button type="button" className="star" aria-pressed={repo.isStarred} onClick={toggle}>
        <Star /> {repo.isStarred ? 'Starred' : 'Star'}{' '}
        <span className="count">{repo.stargazers.toLocaleString('en-US')}</span>
      </button>
    </>
  );
}

/** A button with a popover, which any click inside closes. */
export function Menu({
  trigger,
  title,
  children,
}: {
  trigger: ReactNode;
  title?: string;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="menu">
      <button type="button" title={title} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {trigger}
      </button>
      {isOpen && <Popover onClose={() => setOpen(false)}>{children}</Popover>}
    </div>
  );
}

function Popover({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} role="menu" className="popover" onClick={onClose}>
      {children}
    </div>
  );
}
