import { Paperclip, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { JobFields } from '../model.ts';
import { MoneyField, PayField, Radios, TextField } from './fields.tsx';
import { Options } from './filters.tsx';
import { budgetOf, shell } from './format.ts';
import { Facts, Skills } from './parts.tsx';
import { SkillPicker } from './SkillPicker.tsx';

interface Props {
  job: JobFields;
  change(fields: Partial<JobFields>): void;
}

function Title({ job, change }: Props): ReactNode {
  return (
    <>
      <label className="field">
        Job title
        <input
          value={job.title}
          placeholder="Say who you need, and for what"
          onChange={({ target }) => change({ title: target.value })}
        />
      </label>
      <label className="field">
        Category
        <select value={job.category} onChange={({ target }) => change({ category: target.value })}>
          <Options choices={[['', 'Choose a category'], ...shell.categories.map(({ name }) => name)]} />
        </select>
      </label>
    </>
  );
}

function SkillList({ job, change }: Props): ReactNode {
  return <SkillPicker skills={job.skills} onChange={(skills) => change({ skills })} />;
}

function Scope({ job, change }: Props): ReactNode {
  return (
    <>
      <Radios
        legend="Duration"
        choices={shell.durations}
        value={job.duration}
        onChange={(duration) => change({ duration })}
      />
      <Radios
        legend="Experience level"
        choices={shell.levels}
        value={job.level}
        onChange={(level) => change({ level })}
      />
    </>
  );
}

function Budget({ job, change }: Props): ReactNode {
  return (
    <>
      <PayField value={job.pay} onChange={(pay) => change({ pay })} />
      {job.pay === 'fixed' ? (
        <MoneyField
          label="Project budget"
          value={job.budgetCents}
          onChange={(budgetCents) => change({ budgetCents })}
        />
      ) : (
        <div className="row">
          <MoneyField label="From, per hour" value={job.minCents} onChange={(minCents) => change({ minCents })} />
          <MoneyField label="To, per hour" value={job.maxCents} onChange={(maxCents) => change({ maxCents })} />
        </div>
      )}
    </>
  );
}

function Description({ job, change }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const without = (names: string[]): JobFields['attachments'] =>
    job.attachments.filter(({ name }) => !names.includes(name));
  return (
    <>
      <TextField
        label="Describe the work"
        rows={5}
        value={job.description}
        onChange={(description) => change({ description })}
      />
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const added = [...(target.files ?? [])].map(({ name, size }) => ({ name, bytes: size }));
          change({ attachments: [...without(added.map(({ name }) => name)), ...added] });
          target.value = '';
        }}
      />
      <div className="actions">
        <button type="button" onClick={() => chooser.current?.click()}>
          <Paperclip size={16} /> Attach a file
        </button>
        <ul className="chips">
          {job.attachments.map(({ name, bytes }) => (
            <li key={name}>
              {name} ({Math.ceil(bytes / 1000)} kB)
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() => change({ attachments: without([name]) })}
              >
                <X size={14} />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

export const SECTIONS = { title: Title, skills: SkillList, scope: Scope, budget: Budget, description: Description };

export function JobSummary({ job }: { job: JobFields }): ReactNode {
  return (
    <>
      <p className="prose">{job.description}</p>
      <Skills skills={job.skills} />
      <Facts
        facts={{
          Category: job.category,
          Budget: budgetOf(job),
          Duration: job.duration,
          Experience: job.level,
          Attachments: job.attachments.map(({ name }) => name).join(', '),
        }}
      />
    </>
  );
}
