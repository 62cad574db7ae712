import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Branch, RepoView } from '../model.ts';
import { Diff } from './Diff.tsx';
import { IssueForm } from './IssueForm.tsx';
import { Missing } from './parts.tsx';

export function NewPull({ repo, onChanged }: { repo: RepoView; onChanged(): void }): ReactNode {
  const [, navigate] = useLocation();
  const { data: branches } = useResource<Branch[]>(`repos/${repo.id}/branches`);
  const [branchId, setBranchId] = useState('');
  const [isDraft, setDraft] = useState(false);
  if (!branches) return null;
  if (branches.length === 0) return <Missing message="No branch is waiting for a pull request. Push one first." />;
  return (
    <div className="stack">
      <h2>New pull request</h2>
      <div className="row">
        <label className="row grow">
          Into main, from
          <select value={branchId} onChange={({ target }) => setBranchId(target.value)}>
            <option value="">choose a branch</option>
            {branches.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label className="row">
          <input type="checkbox" checked={isDraft} onChange={({ target }) => setDraft(target.checked)} /> Open as a
          draft
        </label>
      </div>
      <IssueForm
        repoId={repo.id}
        action="Open pull request"
        onCancel={() => navigate(`/${repo.id}/pulls`)}
        onSubmit={async (wording) => {
          const { number } = await api<{ number: number }>('POST', `repos/${repo.id}/pulls`, {
            ...wording,
            branchId,
            isDraft,
          });
          onChanged();
          navigate(`/${repo.id}/pulls/${number}`);
        }}
      />
      <Diff changes={branches.find(({ id }) => id === branchId)?.changes ?? []} />
    </div>
  );
}
