import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../kit/common/words.ts';
import type { Paged } from '../../kit/index.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { JobCard } from '../model.ts';
import { Filters, facets, KeywordSearch, useFilters } from './filters.tsx';
import { JobLine } from './JobLine.tsx';
import { useLive, useShell } from './shell.ts';

const LISTS = [
  [null, 'All jobs'],
  ['saved', 'Saved'],
  ['applied', 'Applied'],
] as const;

export function JobsPage(): ReactNode {
  const { act } = useShell();
  const [params] = useFilters();
  const { data } = useLive<Paged<JobCard>>(`jobs?${params}`);
  useTitle('Jobs | Guildline');

  return (
    <div className="columns left">
      <aside>
        <Filters
          filters={[
            ['city', 'Location', facets.cities],
            ['company', 'Company', facets.companies],
            ['workplace', 'Workplace', facets.workplaces],
            ['posted', 'Date posted', ['Past 3 days', 'Past 7 days', 'Past 14 days']],
          ]}
        />
      </aside>
      <main>
        <KeywordSearch placeholder="Title, skill or company" />
        {data && (
          <section className="card">
            <h1>{counted(data.total, 'job')}</h1>
            <nav className="tabs" aria-label="Job lists">
              {LISTS.map(([list, name]) => (
                <Link
                  key={name}
                  href={list ? `/jobs?list=${list}` : '/jobs'}
                  aria-current={params.get('list') === list ? 'page' : undefined}
                >
                  {name}
                </Link>
              ))}
            </nav>
            {data.total === 0 && <p className="empty">No jobs to show here.</p>}
            <ul className="rows">
              {data.items.map((job) => (
                <li key={job.id}>
                  <JobLine job={job} />
                  <button
                    type="button"
                    className="icon"
                    aria-label={job.saved ? 'Unsave job' : 'Save job'}
                    onClick={() => act('PUT', `jobs/${job.id}/saved`, { on: !job.saved })}
                  >
                    <Bookmark fill={job.saved ? 'currentColor' : 'none'} />
                  </button>
                </li>
              ))}
            </ul>
            <Pager page={data.page} pages={data.pages} buttonClass="button" />
          </section>
        )}
      </main>
    </div>
  );
}
