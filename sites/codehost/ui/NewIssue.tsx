import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import type { Issue, RepoView } from '../model.ts';
import { IssueForm } from './IssueForm.tsx';
import { Triage, type Triaged } from './Triage.tsx';

export function NewIssue({ repo, onChanged }: { repo: RepoView; onChanged(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [triage, setTriage] = useState<Triaged>({ labels: [], assignees: [] });
  return (
    <div className="split">
      <div className="stack">
        <h2>New issue</h2>
        <IssueForm
          repoId={repo.id}
          action="Create"
          onCancel={() => navigate(`/${repo.id}/issues`)}
          onSubmit={async (wording) => {
            const { number } = await api<Issue>('POST', `repos/${repo.id}/issues`, { ...wording, ...triage });
            onChanged();
            navigate(`/${repo.id}/issues/${number}`);
          }}
        />
      </div>
      <aside>
        <Triage repo={repo} value={triage} onChange={(edit) => setTriage({ ...triage, ...edit })} />
      </aside>
    </div>
  );
}
