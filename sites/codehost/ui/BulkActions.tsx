import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import type { BulkEdit, RepoView } from '../model.ts';
import { Menu, shell } from './parts.tsx';

type Choice = [name: string, edit: Omit<BulkEdit, 'ids'>];

export function BulkActions({ repo, ids, onDone }: { repo: RepoView; ids: string[]; onDone(): void }): ReactNode {
  const { run, error } = useSubmission();
  const menus: Record<string, Choice[]> = {
    'Mark as': [
      ['Open', { isOpen: true }],
      ['Completed', { isOpen: false }],
      ['Not planned', { isOpen: false, reason: 'not planned' }],
      ['Duplicate', { isOpen: false, reason: 'duplicate' }],
    ],
    'Add label': shell.labels.map((addLabel) => [addLabel, { addLabel }]),
    'Remove label': shell.labels.map((removeLabel) => [removeLabel, { removeLabel }]),
    Assign: repo.maintainers.map((assign) => [assign, { assign }]),
    Unassign: repo.maintainers.map((unassign) => [unassign, { unassign }]),
    'Set milestone': [
      ...repo.milestones.filter(({ isOpen }) => isOpen).map(({ id, title }): Choice => [title, { milestoneId: id }]),
      ['No milestone', { milestoneId: null }],
    ],
  };
  return (
    <div className="row bulk">
      <b className="grow">{ids.length} selected</b>
      <Refusal error={error} />
      {Object.entries(menus).map(([title, choices]) => (
        <Menu
          key={title}
          trigger={
            <>
              {title} <ChevronDown />
            </>
          }
        >
          {choices.map(([name, edit]) => (
            <button
              key={name}
              type="button"
              role="menuitem"
              onClick={() => run(() => api('PATCH', 'issues', { ids, ...edit }).then(onDone))}
            >
              {name}
            </button>
          ))}
        </Menu>
      ))}
    </div>
  );
}
