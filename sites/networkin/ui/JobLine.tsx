import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { JobCard } from '../model.ts';
import { ago } from './parts.tsx';
import { Logo } from './pictures.tsx';

export function JobLine({ job }: { job: JobCard }): ReactNode {
  return (
    <div className="byline">
      <Logo company={job.company} />
      <div>
        <Link href={`/jobs/${job.id}`} className="name">
          {job.title}
        </Link>
        <p className="headline">{job.company}</p>
        <p className="muted">
          {job.city} ({job.workplace}) · {job.applied ? 'Applied' : ago(job.postedOn)}
        </p>
      </div>
    </div>
  );
}
