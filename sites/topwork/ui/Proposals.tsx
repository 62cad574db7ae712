import { MessageSquare, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import { api } from '../../kit/ui/api.ts';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import type { Job, Proposal } from '../model.ts';
import type { ProposalPage, WithPerson } from '../views.ts';
import { Filter } from './filters.tsx';
import { money } from './format.ts';
import { Byline, Confirm, Problem, Status } from './parts.tsx';

const ORDERS = [
  ['lowest', 'Lowest bid'],
  ['highest', 'Highest bid'],
  ['success', 'Job success'],
] as const;

export function Proposals({ job, status }: { job: Job; status: string }): ReactNode {
  const { data, error, reload } = useResource<ProposalPage>(`jobs/${job.id}/proposals?status=${status}&${useSearch()}`);
  if (!data) return <Problem error={error} />;
  if (data.total === 0) return <p className="card empty">No proposals here yet.</p>;
  return (
    <>
      <div className="toolbar">
        <span className="muted">{counted(data.total, 'proposal')}</span>
        <Filter name="sort" label="Sort by" unset="Newest" choices={ORDERS} />
      </div>
      {data.items.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal} job={job} onChange={reload} />
      ))}
      <Pager page={data.page} pages={data.pages} />
    </>
  );
}

function ProposalCard({
  proposal,
  job,
  onChange,
}: {
  proposal: WithPerson<Proposal>;
  job: Job;
  onChange(): void;
}): ReactNode {
  const { id, person, status, jobId } = proposal;
  const { error, run } = useSubmission();
  const mark = (next: Proposal['status']) => () => api('PATCH', `proposals/${id}`, { status: next }).then(onChange);
  const isShortlisted = status === 'shortlisted';
  return (
    <article className="card stack tight">
      <Byline person={person}>
        {status === 'declined' ? (
          <button type="button" onClick={() => run(mark('received'))}>
            Restore
          </button>
        ) : (
          <>
            <button
              type="button"
              className="icon"
              title="Shortlist"
              aria-pressed={isShortlisted}
              onClick={() => run(mark(isShortlisted ? 'received' : 'shortlisted'))}
            >
              <ThumbsUp size={17} />
            </button>
            <Link href={`/messages/${person.id}`} className="button icon" title="Message">
              <MessageSquare size={17} />
            </Link>
            <Confirm
              label="Decline"
              title={`Decline ${person.name}?`}
              action="Decline proposal"
              work={mark('declined')}
            >
              The proposal moves to Declined, where you can restore it.
            </Confirm>
            <Link
              href={`/talent/${person.id}/offer${job.status === 'open' ? `?job=${jobId}` : ''}`}
              className="button primary"
            >
              Hire
            </Link>
          </>
        )}
      </Byline>
      <div className="meta">
        <b className="price">Bid: {money(proposal.bidCents)}/hr</b>
        <span>Received {formatDay(proposal.day)}</span>
        {status !== 'received' && <Status value={status} />}
      </div>
      <p>{proposal.letter}</p>
      <Problem error={error} />
    </article>
  );
}
