import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Paged } from '../../kit/lists.ts';
import { Form } from '../../kit/ui/Form.tsx';
import { shell } from './format.ts';

type Choices = readonly (string | readonly [value: string, label: string])[];

/** One parameter of the address. Changing it returns to the first page. */
function useParameter(name: string): [string, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(parameters);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next);
  };
  return [parameters.get(name) ?? '', set];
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
      {total === 0 ? `No ${noun} matches your search.` : `${total} ${noun}${total === 1 ? '' : 's'}`}
      {parameters.size > 0 && (
        <button type="button" className="link" onClick={() => setParameters({})}>
          Clear filters
        </button>
      )}
    </p>
  );
}

export function Pager({ of: { page, pages } }: { of: Paged<unknown> }): ReactNode {
  const [, set] = useParameter('page');
  const turnTo = (next: number): void => {
    set(String(next));
    scrollTo(0, 0);
  };
  if (pages === 1) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      Page {page} of {pages}
      <button type="button" disabled={page === pages} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}
