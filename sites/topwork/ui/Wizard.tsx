import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { capitalized } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Draft, Job, JobFields, Step } from '../model.ts';
import { JobSummary, SECTIONS } from './JobSections.tsx';
import { Heading, Problem } from './parts.tsx';

const PROMPTS: Record<Step, [question: string, advice: string]> = {
  title: ['What do you need done?', 'The title is the first thing that freelancers read.'],
  skills: ['Which skills does it take?', 'Three to five bring the best proposals. You can add up to eight.'],
  scope: ['How big is the job?', 'An estimate will do. You can change it after posting.'],
  budget: ['What can you spend?', 'Freelancers see this, and may bid above or below it.'],
  description: ['Tell freelancers the rest', 'Say what you expect to receive, in at least 50 characters.'],
  review: ['Ready to post?', 'Posting is free. You pay only when you hire.'],
};
const STEPS = Object.keys(PROMPTS) as Step[];

const BLANK: JobFields = {
  title: '',
  category: '',
  skills: [],
  duration: '',
  level: '',
  pay: 'hourly',
  minCents: 0,
  maxCents: 0,
  budgetCents: 0,
  description: '',
  attachments: [],
};

export function NewJob(): ReactNode {
  return <Wizard initial={BLANK} step="title" />;
}

export function DraftWizard({ id, step }: { id: string; step: string }): ReactNode {
  const { data, error } = useResource<Draft>(`drafts/${id}`);
  if (!data) return <Problem error={error} />;
  return <Wizard id={id} initial={data} step={STEPS.find((known) => known === step) ?? 'title'} />;
}

/** Each move between steps saves the draft, so that a reload loses one step at most. */
function Wizard({ id, initial, step }: { id?: string; initial: JobFields; step: Step }): ReactNode {
  const [, navigate] = useLocation();
  const [job, setJob] = useState(initial);
  const { error, isBusy, run } = useSubmission();
  const at = STEPS.indexOf(step);
  const [previous, next] = [STEPS[at - 1], STEPS[at + 1]];
  const Section = step === 'review' ? undefined : SECTIONS[step];

  const save = (finishing?: Step): Promise<Draft> =>
    api(id ? 'PUT' : 'POST', id ? `drafts/${id}` : 'drafts', { fields: job, finishing });
  const goTo = (target: Step, finishing?: Step): void =>
    run(async () => {
      const draft = await save(finishing);
      // Back should then return to this draft, not to a blank form.
      if (!id) navigate(`/drafts/${draft.id}/${step}`, { replace: true });
      navigate(`/drafts/${draft.id}/${target}`);
    });
  const post = async (): Promise<void> => {
    const posted = await api<Job>('POST', 'jobs', { draftId: (await save('review')).id });
    navigate(`/jobs/${posted.id}?view=post&posted=1`, { replace: true });
  };

  return (
    <>
      <Heading title="Post a job" hint={`Step ${at + 1} of ${STEPS.length}`}>
        <button
          type="button"
          disabled={isBusy}
          onClick={() => run(() => save().then(() => navigate('/jobs?status=drafts')))}
        >
          Save draft and exit
        </button>
      </Heading>
      <ol className="steps">
        {STEPS.map((one, index) => (
          <li key={one} className={index <= at ? 'reached' : undefined}>
            <button type="button" aria-current={one === step ? 'step' : undefined} onClick={() => goTo(one)}>
              {capitalized(one)}
            </button>
          </li>
        ))}
      </ol>
      <section className="card wizard">
        <div>
          <h2>{PROMPTS[step][0]}</h2>
          <p className="muted">{PROMPTS[step][1]}</p>
        </div>
        <div className="stack">
          {Section ? (
            <Section job={job} change={(fields) => setJob({ ...job, ...fields })} />
          ) : (
            <>
              <h3>{job.title || 'Untitled job'}</h3>
              <JobSummary job={job} />
            </>
          )}
          <Problem error={error} />
        </div>
        <div className="actions">
          {previous && (
            <button type="button" onClick={() => goTo(previous)}>
              Back
            </button>
          )}
          <button
            type="button"
            className="primary"
            disabled={isBusy}
            onClick={() => (next ? goTo(next, step) : run(post))}
          >
            {next ? `Next: ${capitalized(next)}` : 'Post this job'}
          </button>
        </div>
      </section>
    </>
  );
}
