import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { setup } from '../../kit/ui/setup.ts';
import type { Home, JobRow, MyJobs } from '../views.ts';
import { Tabs } from './filters.tsx';
import { budgetOf, shell } from './format.ts';
import { Confirm, Heading, Problem } from './parts.tsx';

const TILES = [
  ['unread', 'Unread conversations', '/messages'],
  ['offers', 'Pending offers', '/offers?status=pending'],
  ['contracts', 'Active contracts', '/contracts?status=active'],
  ['drafts', 'Draft jobs', '/jobs?status=drafts'],
] as const;

function JobCard({ job }: { job: JobRow }): ReactNode {
  return (
    <article className="card stack tight">
      <small className="eyebrow">{job.category}</small>
      <h3>
        <Link href={`/jobs/${job.id}`}>{job.title}</Link>
      </h3>
      <p className="muted">
        {budgetOf(job)} · Posted {formatDay(job.day)}
      </p>
      <div className="meta">
        <b>{counted(job.proposals, 'proposal')}</b>
        <span>{job.shortlisted} shortlisted</span>
        <span>{job.invited} invited</span>
      </div>
    </article>
  );
}

export function HomePage(): ReactNode {
  const { data, error } = useResource<Home>('home');
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading
        title={`Welcome back, ${shell.userName.split(' ')[0]}`}
        hint={formatDay(setup.today, { dateStyle: 'full' })}
      />
      <div className="tiles">
        {TILES.map(([key, label, href]) => (
          <Link key={key} href={href} className="card">
            <b>{data.counts[key]}</b> {label}
          </Link>
        ))}
      </div>
      <h2>Your open jobs</h2>
      <div className="grid">
        {data.jobs.map((job) => (
          <JobCard key={job.id} job={job} />
        ))}
      </div>
    </>
  );
}

export function MyJobsPage(): ReactNode {
  const status = useSearchParams()[0].get('status') ?? 'open';
  const { data, error, reload } = useResource<MyJobs>(`jobs?${new URLSearchParams({ status })}`);
  if (!data) return <Problem error={error} />;
  const cards =
    status === 'drafts'
      ? data.drafts.map(({ id, title, day }) => (
          <article key={id} className="card stack tight">
            <h3>{title || 'Untitled job'}</h3>
            <p className="muted">Started {formatDay(day)}</p>
            <div className="actions">
              <Link href={`/drafts/${id}/title`} className="button primary">
                Continue
              </Link>
              <Confirm
                label="Delete"
                title="Delete this draft?"
                action="Delete draft"
                work={() => api('DELETE', `drafts/${id}`).then(reload)}
              >
                It cannot be brought back.
              </Confirm>
            </div>
          </article>
        ))
      : data.jobs.map((job) => <JobCard key={job.id} job={job} />);
  return (
    <>
      <Heading title="My jobs" />
      <Tabs name="status" tabs={{ '': 'Open', drafts: `Drafts (${data.drafts.length})`, closed: 'Closed' }} />
      {cards.length > 0 ? <div className="grid">{cards}</div> : <p className="card empty">You have no jobs here.</p>}
    </>
  );
}
