import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Draft, Job } from '../model.ts';
import { Tabs } from './filters.tsx';
import { budgetOf } from './format.ts';
import { JobSummary, SECTIONS } from './JobSections.tsx';
import { Proposals } from './Proposals.tsx';
import { Confirm, Heading, Notice, Problem, Status } from './parts.tsx';

export function JobPage({ id }: { id: string }): ReactNode {
  const [parameters] = useSearchParams();
  const { data: job, error, set } = useResource<Job>(`jobs/${id}`);
  const [, navigate] = useLocation();
  const copying = useSubmission();
  if (!job) return <Problem error={error} />;
  const reuse = async (): Promise<void> =>
    navigate(`/drafts/${(await api<Draft>('POST', 'drafts', { fields: job })).id}/title`);
  const view = parameters.get('view') ?? '';
  const setStatus = (status: Job['status']) => () => api<Job>('PATCH', `jobs/${id}`, { status }).then(set);
  return (
    <>
      {parameters.has('posted') && job.status === 'open' && (
        <Notice>Your job is posted. We have emailed you a confirmation.</Notice>
      )}
      <Heading title={job.title} hint={`${job.reference} · ${budgetOf(job)} · Posted ${formatDay(job.day)}`}>
        <Status value={job.status} />
        <Link href={`/jobs/${id}/edit`} className="button">
          Edit
        </Link>
        <button type="button" disabled={copying.isBusy} onClick={() => copying.run(reuse)}>
          Reuse
        </button>
        {job.status === 'open' ? (
          <Confirm label="Close job" title="Close this job?" action="Yes, close it" work={setStatus('closed')}>
            It will take no more proposals, invitations or offers.
          </Confirm>
        ) : (
          <Confirm label="Reopen job" title="Reopen this job?" action="Yes, reopen it" work={setStatus('open')}>
            Freelancers will be able to send proposals again.
          </Confirm>
        )}
      </Heading>
      <Problem error={copying.error} />
      <Tabs name="view" tabs={{ '': 'Proposals', shortlisted: 'Shortlist', declined: 'Declined', post: 'Job post' }} />
      {view === 'post' ? (
        <section className="card stack">
          <JobSummary job={job} />
        </section>
      ) : (
        <Proposals job={job} status={view} />
      )}
    </>
  );
}

export function EditJob({ id }: { id: string }): ReactNode {
  const [, navigate] = useLocation();
  const { data: job, error, set } = useResource<Job>(`jobs/${id}`);
  const saving = useSubmission();
  if (!job) return <Problem error={error} />;
  const post = `/jobs/${id}?view=post`;
  return (
    <>
      <Heading title="Edit job" hint={job.reference} />
      <section className="card stack narrow">
        {Object.entries(SECTIONS).map(([name, Section]) => (
          <Section key={name} job={job} change={(fields) => set({ ...job, ...fields })} />
        ))}
        <Problem error={saving.error} />
        <div className="actions">
          <button
            type="button"
            className="primary"
            disabled={saving.isBusy}
            onClick={() => saving.run(() => api('PUT', `jobs/${id}`, job).then(() => navigate(post)))}
          >
            Save changes
          </button>
          <Link href={post} className="button">
            Cancel
          </Link>
        </div>
      </section>
    </>
  );
}
