import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import type { Paged } from '../../kit/lists.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import type { Listing } from '../model.ts';
import type { ListingRow } from '../views.ts';
import { Filter, Found, SearchBox, SkillFilter } from './filters.tsx';
import { budgetOf, shell } from './format.ts';
import { JobSummary } from './JobSections.tsx';
import { Facts, Heading, Problem, Skills } from './parts.tsx';

export function Listings(): ReactNode {
  const { data, error } = useResource<Paged<ListingRow>>(`listings?${useSearch()}`);
  return (
    <>
      <Heading title="Browse jobs" hint="See what other clients are asking for, and what they pay.">
        <SearchBox label="Title or skill" />
      </Heading>
      <div className="card row">
        <SkillFilter />
        <Filter
          name="pay"
          label="Payment"
          choices={[
            ['hourly', 'Hourly'],
            ['fixed', 'Fixed price'],
          ]}
        />
        <Filter name="level" label="Experience" choices={shell.levels} />
        <Filter name="duration" label="Duration" choices={shell.durations} />
        <Filter
          name="sort"
          label="Sort by"
          unset="Newest"
          choices={[
            ['budget', 'Highest budget'],
            ['proposals', 'Fewest proposals'],
          ]}
        />
      </div>
      <Problem error={error} />
      {data && <Found total={data.total} noun="job" />}
      {data?.items.map((job) => (
        <article key={job.id} className="card stack tight">
          <div className="toolbar">
            <h3>
              <Link href={`/market/${job.id}`}>{job.title}</Link>
            </h3>
            <b className="price">{budgetOf(job)}</b>
          </div>
          <p className="muted">
            {job.level} · {job.duration} · {job.proposals} proposals · Posted {formatDay(job.day)}
          </p>
          <p>{job.description}</p>
          <Skills skills={job.skills} />
        </article>
      ))}
      {data && <Pager page={data.page} pages={data.pages} />}
    </>
  );
}

export function ListingPage({ id }: { id: string }): ReactNode {
  const { data: job, error } = useResource<Listing>(`listings/${id}`);
  if (!job) return <Problem error={error} />;
  return (
    <>
      <Heading title={job.title} hint={`Posted ${formatDay(job.day)} · ${job.proposals} proposals`}>
        <Link href={`/talent?q=${encodeURIComponent(job.category)}`} className="button">
          Find talent for similar work
        </Link>
      </Heading>
      <section className="card stack">
        <JobSummary job={job} />
      </section>
      <h2>About the client</h2>
      <section className="card stack client">
        <h3>{job.client.name}</h3>
        <Facts facts={{ 'Based in': job.client.city, 'Hires so far': job.client.hires }} />
      </section>
    </>
  );
}
