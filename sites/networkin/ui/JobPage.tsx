import { type ReactNode, useState } from 'react';
import { formatCents } from '../../kit/common/money.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { JobView } from '../model.ts';
import { ApplyDialog } from './ApplyDialog.tsx';
import { JobLine } from './JobLine.tsx';
import { ago, FormDialog, Missing } from './parts.tsx';
import { Logo } from './pictures.tsx';
import { useLive, useShell } from './shell.ts';

const dollars = (cents: number): string => formatCents(cents, { whole: true });

export function JobPage({ id }: { id: string }): ReactNode {
  const { act, change } = useShell();
  const { data: job, error } = useLive<JobView>(`jobs/${id}`);
  const [dialog, setDialog] = useState<'apply' | 'withdraw'>();
  const close = (): void => setDialog(undefined);
  useTitle(job && `${job.title} at ${job.company} | Guildline`);
  if (!job) return error && <Missing message={error} />;
  const { application } = job;

  return (
    <div className="columns right">
      <main>
        <section className="card fields">
          <div className="byline">
            <Logo company={job.company} size={72} />
            <div>
              <h1>{job.title}</h1>
              <p>
                {job.company} · {job.city}
              </p>
              <p className="muted">
                {job.workplace} · Full-time · Posted {ago(job.postedOn)} · {job.applicants} applicants
              </p>
            </div>
          </div>
          {job.closed && <p className="error">This job is no longer accepting applications.</p>}
          {application && (
            <p className="success">
              You applied {ago(application.day)} with {application.resume}. Reference: <b>{application.reference}</b>
            </p>
          )}
          <div className="actions">
            {application && (
              <button type="button" className="button" onClick={() => setDialog('withdraw')}>
                Withdraw application
              </button>
            )}
            {!application && !job.closed && (
              <button type="button" className="button primary" onClick={() => setDialog('apply')}>
                Apply
              </button>
            )}
            <button type="button" className="button" onClick={() => act('PUT', `jobs/${id}/saved`, { on: !job.saved })}>
              {job.saved ? 'Saved' : 'Save'}
            </button>
          </div>
        </section>
        <section className="card fields">
          <h2>About the job</h2>
          <p>{job.summary}</p>
          <h3>What you will do</h3>
          <ul className="bullets">
            {job.duties.map((duty) => (
              <li key={duty}>{duty}</li>
            ))}
          </ul>
          <h3>What you bring</h3>
          <p>Hands-on experience with {job.skill}, clear writing, and the habit of finishing what you start.</p>
          <h3>Pay and benefits</h3>
          <p>
            Base salary: {dollars(job.salaryCents.from)} – {dollars(job.salaryCents.to)} a year
          </p>
          <p>Health cover from your first day, 22 days of paid leave and a yearly learning budget.</p>
        </section>
      </main>
      <aside>
        <section className="card rail">
          <h2>Similar jobs</h2>
          {job.similar.map((other) => (
            <JobLine key={other.id} job={other} />
          ))}
        </section>
      </aside>
      {dialog === 'apply' && <ApplyDialog job={job} onClose={close} />}
      {dialog === 'withdraw' && (
        <FormDialog
          title="Withdraw application"
          verb="Withdraw"
          onSubmit={() => change('DELETE', `jobs/${id}/application`)}
          onClose={close}
        >
          <p>{job.company} will no longer see your application. You can apply again while the job is open.</p>
        </FormDialog>
      )}
    </div>
  );
}
