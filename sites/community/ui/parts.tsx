import { ArrowBigDown, ArrowBigUp } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { useSearchParams } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { CommunityFace, Vote, Writing } from '../model.ts';

export const MembershipChanged = createContext<() => void>(() => undefined);

export const Badge = ({ id }: { id: string }): ReactNode => (
  <img className="badge" src={`${setup.base}badges/${id}`} alt="" />
);
export const Banner = ({ id }: { id: string }): ReactNode => (
  <img className="banner" src={`${setup.base}banners/${id}`} alt="" />
);
export const Refusal = ({ error }: { error: string | undefined }): ReactNode => error && <p role="alert">{error}</p>;

export function byline({ author, hoursOld }: Writing): string {
  if (hoursOld === 0) return `${author} · just now`;
  return `${author} · ${hoursOld < 24 ? `${hoursOld}h` : `${Math.floor(hoursOld / 24)}d`} ago`;
}

export function JoinButton({
  community: { id, joined },
  onChange,
}: {
  community: Pick<CommunityFace, 'id' | 'joined'>;
  onChange(): void;
}): ReactNode {
  const tellRail = use(MembershipChanged);
  const { error, isBusy, run } = useSubmission();
  const toggle = async (): Promise<void> => {
    await api('PUT', `communities/${id}/membership`, { joined: !joined });
    onChange();
    tellRail();
  };
  return (
    <div className="join">
      <button
        type="button"
        className={joined ? 'pill' : 'pill solid'}
        title={joined ? 'Leave' : undefined}
        disabled={isBusy}
        onClick={() => run(toggle)}
      >
        {joined ? 'Joined' : 'Join'}
      </button>
      <Refusal error={error} />
    </div>
  );
}

interface ActionsProps {
  writing: Writing;
  onChange(): void;
  onDeleted?(): void;
  children?: ReactNode;
}

/** The row under a post or a comment. */
export function Actions({
  writing: { id, author, score, vote },
  onChange,
  onDeleted = onChange,
  children,
}: ActionsProps): ReactNode {
  const { error, run } = useSubmission();
  const arrow = (value: Vote, label: string, icon: ReactNode): ReactNode => (
    <button
      type="button"
      aria-label={label}
      aria-pressed={vote === value}
      onClick={() => run(() => api('PUT', `writings/${id}/vote`, { vote: vote === value ? 0 : value }).then(onChange))}
    >
      {icon}
    </button>
  );
  return (
    <div className="actions">
      <span className="votes">
        {arrow(1, 'Upvote', <ArrowBigUp size={18} />)}
        {score + vote}
        {arrow(-1, 'Downvote', <ArrowBigDown size={18} />)}
      </span>
      {children}
      {author === pageData<string>() && (
        <button type="button" onClick={() => run(() => api('DELETE', `writings/${id}`).then(onDeleted))}>
          Delete
        </button>
      )}
      <Refusal error={error} />
    </div>
  );
}

/** `param` is where the address keeps this list's page. */
export function Pager({ page, pages, param }: { page: number; pages: number; param: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const turn = (to: number): void => {
    setParams({ ...Object.fromEntries(params), [param]: String(to) });
    scrollTo(0, 0);
  };
  if (pages < 2) return null;
  return (
    <nav className="pager">
      <button type="button" className="pill" disabled={page === 1} onClick={() => turn(page - 1)}>
        Previous
      </button>
      Page {page} of {pages}
      <button type="button" className="pill" disabled={page === pages} onClick={() => turn(page + 1)}>
        Next
      </button>
    </nav>
  );
}
