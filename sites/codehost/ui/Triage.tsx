import { Check, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Issue, RepoView } from '../model.ts';
import { Avatar, Chip, Menu, shell } from './parts.tsx';

export type Triaged = Pick<Issue, 'labels' | 'assignees'> & { milestoneId?: string | null };

export function person(handle: string): ReactNode {
  return (
    <>
      <Avatar handle={handle} /> {handle}
    </>
  );
}

export function Triage({
  repo,
  value,
  onChange,
}: {
  repo: RepoView;
  value: Triaged;
  onChange(edit: Partial<Triaged>): void;
}): ReactNode {
  return (
    <>
      <Picker
        name="Assignees"
        all={repo.maintainers}
        chosen={value.assignees}
        show={person}
        onChange={(assignees) => onChange({ assignees })}
      />
      <Picker
        name="Labels"
        all={shell.labels}
        chosen={value.labels}
        show={(label) => <Chip label={label} />}
        onChange={(labels) => onChange({ labels })}
      />
      <Picker
        name="Milestone"
        all={repo.milestones.filter(({ id, isOpen }) => isOpen || id === value.milestoneId).map(({ id }) => id)}
        chosen={value.milestoneId ? [value.milestoneId] : []}
        show={(id) => repo.milestones.find((milestone) => milestone.id === id)?.title}
        onChange={(ids) => onChange({ milestoneId: ids.find((id) => id !== value.milestoneId) ?? null })}
      />
    </>
  );
}

interface Props<Item> {
  name: string;
  all: readonly Item[];
  chosen: Item[];
  show(item: Item): ReactNode;
  onChange(chosen: Item[]): void;
}

export function Picker<Item extends string>({ name, all, chosen, show, onChange }: Props<Item>): ReactNode {
  const toggle = (item: Item): void => onChange(all.filter((one) => chosen.includes(one) !== (one === item)));
  return (
    <section className="picker">
      <Menu
        trigger={
          <>
            {name} <Settings />
          </>
        }
      >
        {all.map((item) => (
          <button
            key={item}
            type="button"
            role="menuitemcheckbox"
            aria-checked={chosen.includes(item)}
            onClick={() => toggle(item)}
          >
            <Check /> {show(item)}
          </button>
        ))}
        {all.length === 0 && <small>There is none to choose.</small>}
      </Menu>
      <div className="row wrap">
        {chosen.map((item) => (
          <span key={item} className="row">
            {show(item)}
          </span>
        ))}
        {chosen.length === 0 && <small>None yet</small>}
      </div>
    </section>
  );
}
