import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { useQuery } from '../../kit/ui/routing.tsx';
import { shell } from './format.ts';

type Choices = readonly (string | readonly [value: string, label: string])[];

/** One parameter of the address. Changing it returns to the first page. */
function useParameter(name: string): [string, (value: string) => void] {
  const [parameters, set] = useQuery();
  return [parameters.get(name) ?? '', (value) => set(name, value)];
}

export function Options({ choices }: { choices: Choices }): ReactNode {
  return choices.map((choice) => {
    const [value, label] = typeof choice === 'string' ? [choice, choice] : choice;
    return (
      <option key={value} value={value}>
        {label}
      </option>
    );
  });
}

interface FilterProps {
  name: string;
  label: string;
  /** What no choice is called. */
  unset?: string;
  choices?: Choices;
  children?: ReactNode;
}

export function Filter({ name, label, unset = 'Any', choices = [], children }: FilterProps): ReactNode {
  const [value, set] = useParameter(name);
  return (
    <label className="field">
      {label}
      <select value={value} onChange={({ target }) => set(target.value)}>
        <Options choices={[['', unset], ...choices]} />
        {children}
      </select>
    </label>
  );
}

/** A half-typed year stays in the field, and out of the address. */
export function DayFilter({ name, label }: { name: string; label: string }): ReactNode {
  const [value, set] = useParameter(name);
  const [typed, setTyped] = useState<string>();
  return (
    <label className="field">
      {label}
      <input
        type="date"
        value={typed ?? value}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (/^(20\d\d-.*)?$/.test(target.value)) set(target.value);
        }}
      />
    </label>
  );
}

export function SkillFilter(): ReactNode {
  return (
    <Filter name="skill" label="Skill">
      {shell.categories.map(({ name, skills }) => (
        <optgroup key={name} label={name}>
          <Options choices={skills} />
        </optgroup>
      ))}
    </Filter>
  );
}

export function SearchBox({ label }: { label: string }): ReactNode {
  const [value, set] = useParameter('q');
  return (
    <Form className="search" onSubmit={(fields) => set(String(fields.get('q')).trim())}>
      <input key={value} name="q" type="search" defaultValue={value} aria-label={label} placeholder={label} />
      <button type="submit" className="primary" aria-label="Search">
        <Search size={17} />
      </button>
    </Form>
  );
}

export function Tabs({ name, tabs }: { name: string; tabs: Record<string, string> }): ReactNode {
  const [current, set] = useParameter(name);
  return (
    <div role="tablist" className="tabs">
      {Object.entries(tabs).map(([value, label]) => (
        <button key={value} type="button" role="tab" aria-selected={value === current} onClick={() => set(value)}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Found({ total, noun }: { total: number; noun: string }): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  return (
    <p className="found">
      {total === 0 ? `No ${noun} matches your search.` : counted(total, noun)}
      {parameters.size > 0 && (
        <button type="button" className="link" onClick={() => setParameters({})}>
          Clear filters
        </button>
      )}
    </p>
  );
}
