import { MessageSquare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useDebounced, useResource } from '../../kit/ui/hooks.ts';
import { partlyTicked } from '../../kit/ui/partly-ticked.ts';
import type { IssueList, RepoView } from '../model.ts';
import { BulkActions } from './BulkActions.tsx';
import { Avatar, Chip, StateIcon, shell, stateName } from './parts.tsx';

interface Props {
  repo: RepoView;
  kind: 'issues' | 'pulls';
  onChanged(): void;
}

export function Issues({ repo, kind, onChanged }: Props): ReactNode {
  const [params, setParams] = useSearchParams();
  const { data, error, reload } = useResource<IssueList>(`repos/${repo.id}/${kind}?${useDebounced(`${params}`, 120)}`);
  const [ticked, setTicked] = useState<string[]>([]);
  const ids = data?.items.map(({ id }) => id) ?? [];
  const selected = ids.filter((id) => ticked.includes(id));
  const noun = kind === 'issues' ? 'issue' : 'pull request';
  const q = params.get('q') ?? '';
  const set = (change: Record<string, string>): void => {
    const next = Object.entries({ ...Object.fromEntries(params), page: '', ...change });
    setTicked([]);
    setParams(
      next.filter(([, value]) => value),
      { replace: true },
    );
  };
  const show = (tab: string): void => set({ show: tab, q: q.replace(/-?\b(is|state):(open|closed|merged)\b\s*/g, '') });
  const filter = (
    key: string,
    label: string,
    any: string,
    options: readonly string[],
    nameOf = (option: string): ReactNode => option,
  ): ReactNode => (
    <select aria-label={label} value={params.get(key) ?? ''} onChange={(event) => set({ [key]: event.target.value })}>
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
  const milestoneOf = (id: string | undefined): string | undefined =>
    repo.milestones.find((one) => one.id === id)?.title;
  return (
    <div className="stack">
      <div className="row">
        <input
          className="grow"
          type="search"
          placeholder={`Search ${noun}s`}
          value={q}
          onChange={(event) => set({ q: event.target.value })}
        />
        <Link href={`/${repo.id}/${kind}/new`} className="button primary">
          New {noun}
        </Link>
      </div>
      <Refusal error={error} />
      {data && (
        <>
          <div className="box">
            <header>
              {kind === 'issues' && (
                <input
                  type="checkbox"
                  aria-label="Select all on this page"
                  ref={partlyTicked(selected.length, ids.length)}
                  checked={ids.length > 0 && selected.length === ids.length}
                  onChange={({ target }) => setTicked(target.checked ? ids : [])}
                />
              )}
              <button type="button" role="tab" aria-selected={data.showsOpen} onClick={() => show('open')}>
                <StateIcon of={{ isOpen: true }} /> {data.open} Open
              </button>
              <button type="button" role="tab" aria-selected={!data.showsOpen} onClick={() => show('closed')}>
                <StateIcon of={{ isOpen: false }} /> {data.closed} Closed
              </button>
              <span className="grow" />
              {filter('label', 'Label', 'any label', shell.labels)}
              {filter('assignee', 'Assignee', 'any assignee', repo.maintainers)}
              {filter(
                'milestone',
                'Milestone',
                'any milestone',
                repo.milestones.map(({ id }) => id),
                milestoneOf,
              )}
              {filter('sort', 'Sort', 'newest', ['oldest', 'most commented'])}
            </header>
            {selected.length > 0 && (
              <BulkActions
                repo={repo}
                ids={selected}
                onDone={() => {
                  reload();
                  onChanged();
                }}
              />
            )}
            <ul>
              {data.items.map((issue) => (
                <li key={issue.id}>
                  {kind === 'issues' && (
                    <input
                      type="checkbox"
                      aria-label={`Select #${issue.number}`}
                      checked={selected.includes(issue.id)}
                      onChange={({ target }) =>
                        setTicked(target.checked ? [...selected, issue.id] : selected.filter((id) => id !== issue.id))
                      }
                    />
                  )}
                  <StateIcon of={issue} />
                  <div className="grow">
                    <div className="row">
                      <Link className="issue-title" href={`/${repo.id}/${kind}/${issue.number}`}>
                        {issue.title}
                      </Link>
                      {issue.labels.map((label) => (
                        <Chip key={label} label={label} />
                      ))}
                    </div>
                    <small>
                      #{issue.number} opened {formatDay(issue.day)} by {issue.author}
                      {!['Open', 'Closed'].includes(stateName(issue)) && ` · ${stateName(issue)}`}
                      {issue.milestoneId && ` · ${milestoneOf(issue.milestoneId)}`}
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
              {data.total === 0 && (
                <li className="empty">
                  No {data.showsOpen ? 'open' : 'closed'} {noun}s match.
                </li>
              )}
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
