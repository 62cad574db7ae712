import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { HomeView } from '../model.ts';
import { Avatar, StarButton, StateIcon } from './parts.tsx';

export function Home(): ReactNode {
  const [params] = useSearchParams();
  const { data, reload } = useResource<HomeView>(`repos?${params}`);
  const q = params.get('q');
  const heading = q ? `Repositories matching “${q}”` : params.has('starred') ? 'Your stars' : 'Your repositories';
  useTitle(`${heading} · Forgeyard`);
  if (!data) return null;
  return (
    <main className="page split">
      <section>
        <h1>{heading}</h1>
        <ul className="box">
          {data.repos.map((repo) => (
            <li key={repo.id}>
              <Avatar handle={repo.id} size={40} />
              <div className="grow">
                <Link href={`/${repo.id}`} className="repo-link">
                  {repo.id}
                </Link>
                <p className="about">{repo.description}</p>
                <small>
                  {repo.language} · {repo.openIssues} open issues{repo.forkOf && ' · Fork'}
                </small>
              </div>
              <StarButton repo={repo} onChanged={reload} />
            </li>
          ))}
          {data.repos.length === 0 && <li className="empty">No repositories found.</li>}
        </ul>
      </section>
      <aside>
        <h3>Assigned to you</h3>
        {data.assigned.map((issue) => (
          <div key={issue.id} className="assigned">
            <StateIcon of={issue} />
            <div>
              <Link className="issue-title" href={`/${issue.repoId}/issues/${issue.number}`}>
                {issue.title}
              </Link>
              <small>
                {issue.repoId} #{issue.number}
              </small>
            </div>
          </div>
        ))}
        {data.assigned.length === 0 && <small>Nothing is waiting for you.</small>}
      </aside>
    </main>
  );
}
