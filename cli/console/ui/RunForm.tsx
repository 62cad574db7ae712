import { type ReactNode, useState } from 'react';
import { boardOf } from '../../../store/boards.ts';
import type { Choices } from '../model.ts';
import { useDraft } from './draft.ts';

const SCENARIOS_SHOWN = 400;
const NUMBERS = [
  ['seed', 'Seed', '0'],
  ['repeats', 'Repeats', '1'],
  ['maxSteps', 'Steps', 'its own'],
  ['timeLimit', 'Seconds', 'its own'],
  ['costCap', 'Cost cap, $', 'none'],
] as const;

/** The properties that tie a control to the draft. */
type Field = (name: string) => { name: string; value: string; onChange(event: { target: { value: string } }): void };

interface Props {
  choices: Choices;
  isRunning: boolean;
  onStart(request: object): void;
}

export function RunForm({ choices, isRunning, onStart }: Props): ReactNode {
  const [{ isOwn, fields, ...draft }, update] = useDraft();
  const picked = draft.picked.filter((one) => choices.scenarios.some(({ scenario }) => scenario === one));
  const field: Field = (name) => ({
    name,
    value: fields[name] ?? '',
    onChange: ({ target }) => update({ fields: { ...fields, [name]: target.value } }),
  });
  // A script knows only the scenarios that it was written for.
  const projects = choices.projects.filter(({ kind }) => !isOwn || kind !== 'scripted');

  const start = (form: HTMLFormElement): void => {
    const { project, site, goal, criteria, review, ...numbers } = Object.fromEntries(new FormData(form));
    const given = NUMBERS.filter(([name]) => numbers[name]).map(([name]) => [name, Number(numbers[name])]);
    const work = isOwn ? { own: { site, goal, criteria } } : { scenarios: picked };
    onStart({ project, review: review || undefined, ...work, ...Object.fromEntries(given) });
  };

  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        start(event.currentTarget);
      }}
    >
      <label>
        Project
        <select {...field('project')}>
          {projects.map(({ name, kind, model }) => (
            <option key={name} value={name}>
              {name} ({model ?? kind})
            </option>
          ))}
        </select>
      </label>
      <div className="switch">
        <button type="button" aria-pressed={!isOwn} onClick={() => update({ isOwn: false })}>
          Scenarios
        </button>
        <button type="button" aria-pressed={isOwn} onClick={() => update({ isOwn: true })}>
          My own goal
        </button>
      </div>
      {isOwn ? (
        <OwnGoal sites={choices.sites} field={field} />
      ) : (
        <Picker all={choices.scenarios} picked={picked} onChange={(chosen) => update({ picked: chosen })} />
      )}
      <div className="numbers">
        {NUMBERS.map(([name, label, usual]) => (
          <label key={name}>
            {label}
            <input {...field(name)} type="number" min={0} step={name === 'costCap' ? 'any' : 1} placeholder={usual} />
          </label>
        ))}
      </div>
      <label>
        Review before a submit
        <select {...field('review')}>
          <option value="">As the scenario says</option>
          <option value="person">Ask me</option>
          <option value="approve">Approve all</option>
          <option value="decline">Decline all</option>
        </select>
      </label>
      <button type="submit" className="primary" disabled={isRunning}>
        Start
      </button>
    </form>
  );
}

function OwnGoal({ sites, field }: { sites: Choices['sites']; field: Field }): ReactNode {
  return (
    <>
      <label>
        Site
        <select {...field('site')}>
          {sites.map(({ id, name }) => (
            <option key={id} value={id}>
              {name} ({id})
            </option>
          ))}
        </select>
      </label>
      <label>
        Goal
        <textarea {...field('goal')} rows={4} required />
      </label>
      <label>
        Criteria for the judge
        <textarea {...field('criteria')} rows={2} placeholder="Without any, the trial stays ungraded" />
      </label>
    </>
  );
}

function Picker({
  all,
  picked,
  onChange,
}: {
  all: Choices['scenarios'];
  picked: string[];
  onChange(picked: string[]): void;
}): ReactNode {
  const [query, setQuery] = useState('');
  const words = query.toLowerCase().split(/\s+/);
  const found = all.filter(({ scenario, title, tags }) =>
    words.every((word) => `${scenario} ${title} @${tags.join(' @')}`.toLowerCase().includes(word)),
  );
  // Those that run only when named are picked one by one, or by their tag.
  const named = found.filter(({ tags }) => !boardOf(tags) || words.includes(`@${boardOf(tags)}`));
  return (
    <>
      <input
        type="search"
        aria-label="Filter the scenarios"
        placeholder="Filter: gomail, @daily…"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className="picker">
        {found.slice(0, SCENARIOS_SHOWN).map(({ scenario, title }) => (
          <label key={scenario}>
            <input
              type="checkbox"
              checked={picked.includes(scenario)}
              onChange={({ target }) =>
                onChange(target.checked ? [...picked, scenario] : picked.filter((one) => one !== scenario))
              }
            />
            <span>
              {scenario} <small>{title}</small>
            </span>
          </label>
        ))}
      </div>
      <p className="soft tally">
        {picked.length} picked
        <button
          type="button"
          onClick={() => onChange([...new Set([...picked, ...named.map(({ scenario }) => scenario)])])}
        >
          Pick all {named.length}
        </button>
        <button type="button" onClick={() => onChange([])}>
          Clear
        </button>
      </p>
    </>
  );
}
