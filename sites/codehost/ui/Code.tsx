import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { CodeView, RepoView } from '../model.ts';
import { Markdown } from './Markdown.tsx';
import { Avatar, Missing } from './parts.tsx';

export function Code({ repo }: { repo: RepoView }): ReactNode {
  const [params] = useSearchParams();
  const { data, error } = useResource<CodeView>(`repos/${repo.id}/code?${params}`);
  if (!data) return error && <Missing message={error} />;
  const { files, shown } = data;
  return (
    <div className="split">
      <div>
        <ul className="box files">
          {files.map(({ path, message, day }) => (
            <li key={path} aria-current={path === shown.path}>
              <FileText />
              <Link href={`/${repo.id}?${new URLSearchParams({ path })}`}>{path}</Link>
              <small className="grow">{message}</small>
              <small>{formatDay(day)}</small>
            </li>
          ))}
        </ul>
        <article className="box">
          <header>
            <b>{shown.path}</b>
          </header>
          {shown.path.endsWith('.md') ? (
            <Markdown repoId={repo.id} text={shown.text} />
          ) : (
            <pre className="source">{shown.text}</pre>
          )}
        </article>
      </div>
      <aside>
        <h3>About</h3>
        <p className="about">{repo.description}</p>
        <p className="row wrap">
          {repo.topics.map((topic) => (
            <Link key={topic} className="chip" href={`/?q=${topic}`}>
              {topic}
            </Link>
          ))}
        </p>
        <h3>Language</h3>
        <p>{repo.language}</p>
        <h3>Maintainers</h3>
        {repo.maintainers.map((handle) => (
          <p key={handle} className="row">
            <Avatar handle={handle} /> {handle}
          </p>
        ))}
      </aside>
    </div>
  );
}
