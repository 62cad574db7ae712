import { type ReactNode, useState } from 'react';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Contact, JobView, Question, ResumeView } from '../model.ts';
import { ChangeForm, Dialog } from './parts.tsx';
import { ResumePicker } from './ResumePicker.tsx';
import { useShell } from './shell.ts';

const STEPS = ['Contact details', 'Résumé', 'Screening questions', 'Review'];

export function ApplyDialog({ job, onClose }: { job: JobView; onClose(): void }): ReactNode {
  const { me, change } = useShell();
  const contact = useResource<Contact>(`people/${me.id}/contact`).data;
  const resumes = useResource<ResumeView[]>('resumes');
  const [step, setStep] = useState(0);
  const [editedEmail, setEmail] = useState<string>();
  const [phone, setPhone] = useState('');
  const [chosen, setChosen] = useState<ResumeView>();
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const email = editedEmail ?? contact?.email ?? '';
  const resume = chosen ?? resumes.data?.at(-1);
  const isLast = step === STEPS.length - 1;

  const advance = async (): Promise<void> => {
    if (!isLast) return setStep(step + 1);
    await change('POST', `jobs/${job.id}/application`, { email, phone, resumeId: resume?.id ?? '', answers });
    onClose();
  };
  const summary = [
    ['Email', email],
    ['Mobile phone', phone],
    ['Résumé', resume?.name],
    ...job.questions.map(({ id, label }) => [label, answers[id]]),
  ];

  return (
    <Dialog title={`Apply to ${job.company}`} onClose={onClose}>
      <ChangeForm key={step} className="fields" onSubmit={advance}>
        <progress max={STEPS.length} value={step + 1} />
        <h3>
          Step {step + 1} of {STEPS.length}: {STEPS[step]}
        </h3>
        {step === 0 && (
          <>
            <label>
              Email
              <input required type="email" value={email} onChange={({ target }) => setEmail(target.value)} />
            </label>
            <label>
              Mobile phone
              <input required type="tel" value={phone} onChange={({ target }) => setPhone(target.value)} />
            </label>
          </>
        )}
        {step === 1 && <ResumePicker resumes={resumes} chosenId={resume?.id} onChoose={setChosen} />}
        {step === 2 &&
          job.questions.map((question) => (
            <QuestionField
              key={question.id}
              question={question}
              value={answers[question.id] ?? ''}
              onChange={(value) => setAnswers({ ...answers, [question.id]: value })}
            />
          ))}
        {isLast && (
          <dl>
            {summary.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        <footer>
          {step > 0 && (
            <button type="button" className="button" onClick={() => setStep(step - 1)}>
              Back
            </button>
          )}
          <button type="submit" className="button primary">
            {isLast ? 'Submit application' : 'Continue'}
          </button>
        </footer>
      </ChangeForm>
    </Dialog>
  );
}

interface QuestionProps {
  question: Question;
  value: string;
  onChange(value: string): void;
}

function QuestionField({ question: { id, label, options }, value, onChange }: QuestionProps): ReactNode {
  if (!options) {
    return (
      <label>
        {label}
        <input required inputMode="numeric" value={value} onChange={({ target }) => onChange(target.value)} />
      </label>
    );
  }
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input required type="radio" name={id} checked={value === option} onChange={() => onChange(option)} />
          {option}
        </label>
      ))}
    </fieldset>
  );
}
