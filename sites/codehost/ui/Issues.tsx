import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import type { IssueList, RepoView } from '../model.ts';
import { Avatar, Chip, StateIcon, shell } from './parts.tsx';

export function Issues({ repo }: { repo: RepoView }): ReactNode {
  const [params, setParams] = useSearchParams();
  const { data } = useResource<IssueList>(`repos/${repo.id}/issues?${useDebounced(`${params}`, 120)}`);
  const q = params.get('q') ?? '';
  const set = (change: Record<string, string>): void => {
    const next = Object.entries({ ...Object.fromEntries(params), page: '', ...change });
    setParams(
      next.filter(([, value]) => value),
      { replace: true },
    );
  };
  const show = (tab: string): void => set({ show: tab, q: q.replace(/\bis:(open|closed)\b\s*/g, '') });
  const filter = (key: string, label: string, any: string, options: readonly string[]): ReactNode => (
    <select aria-label={label} value={params.get(key) ?? ''} onChange={(event) => set({ [key]: event.target.value })}>
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
  return (
    <div className="stack">
      <div className="row">
        <input
          className="grow"
          type="search"
          placeholder="Search issues"
          value={q}
          onChange={(event) => set({ q: event.target.value })}
        />
        <Link href={`/${repo.id}/issues/new`} className="button primary">
          New issue
        </Link>
      </div>
      {data && (
        <>
          <div className="box">
            <header>
              <button type="button" role="tab" aria-selected={data.showsOpen} onClick={() => show('open')}>
                <StateIcon isOpen /> {data.open} Open
              </button>
              <button type="button" role="tab" aria-selected={!data.showsOpen} onClick={() => show('closed')}>
                <StateIcon isOpen={false} /> {data.closed} Closed
              </button>
              <span className="grow" />
              {filter('label', 'Label', 'any label', shell.labels)}
              {filter('assignee', 'Assignee', 'any assignee', repo.maintainers)}
              {filter('sort', 'Sort', 'newest', ['oldest'])}
            </header>
            <ul>
              {data.items.map((issue) => (
                <li key={issue.id}>
                  <StateIcon isOpen={issue.isOpen} />
                  <div className="grow">
                    <div className="row">
                      <Link className="issue-title" href={`/${repo.id}/issues/${issue.number}`}>
                        {issue.title}
                      </Link>
                      {issue.labels.map((label) => (
                        <Chip key={label} label={label} />
                      ))}
                    </div>
                    <small>
                      #{issue.number} opened {formatDay(issue.day)} by {issue.author}
                    </small>
                  </div>
                  {issue.assignees.map((handle) => (
                    <span key={handle} title={`Assigned to ${handle}`}>
                      <Avatar handle={handle} />
                    </span>
                  ))}
                  <small className="row">
                    <MessageSquare /> {issue.comments}
                  </small>
                </li>
              ))}
              {data.total === 0 && <li className="empty">No {data.showsOpen ? 'open' : 'closed'} issues match.</li>}
            </ul>
          </div>
          {data.pages > 1 && (
            <div className="row end">
              <small>
                Page {data.page} of {data.pages}
              </small>
              <button type="button" disabled={data.page === 1} onClick={() => set({ page: `${data.page - 1}` })}>
                Previous
              </button>
              <button
                type="button"
                disabled={data.page === data.pages}
                onClick={() => set({ page: `${data.page + 1}` })}
              >
                Next
              </button>
            </div>
          )}
        </>
      )}
    </div>
  );
}
