import type { ReactNode } from 'react';
import { Link, useSearch, useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import type { Offer } from '../model.ts';
import type { WithPerson } from '../views.ts';
import { SearchBox, Tabs } from './filters.tsx';
import { Confirm, Heading, Notice, Problem, Status, Table } from './parts.tsx';
import { TermsCard, TermsRow } from './Terms.tsx';

export function Offers(): ReactNode {
  const { data, error } = useResource<Paged<WithPerson<Offer>>>(`offers?${useSearch()}`);
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading title="Offers">
        <SearchBox label="Freelancer, job or reference" />
      </Heading>
      <Tabs
        name="status"
        tabs={{ '': 'All', pending: 'Pending', accepted: 'Accepted', declined: 'Declined', withdrawn: 'Withdrawn' }}
      />
      <Table columns={['Freelancer', 'Offer', 'Terms', 'Sent', 'Status']}>
        {data.items.map((offer) => (
          <TermsRow key={offer.id} terms={offer} href={`/offers/${offer.id}`} day={offer.day} />
        ))}
      </Table>
      <Pager page={data.page} pages={data.pages} />
    </>
  );
}

export function OfferPage({ id }: { id: string }): ReactNode {
  const [parameters] = useSearchParams();
  const { data: offer, error, reload } = useResource<WithPerson<Offer> & { contractId?: string }>(`offers/${id}`);
  if (!offer) return <Problem error={error} />;
  const { person, status, contractId } = offer;
  return (
    <>
      {parameters.has('sent') && status === 'pending' && (
        <Notice>Your offer is on its way. We have emailed you a confirmation.</Notice>
      )}
      <Heading title={offer.title} hint={`Offer ${offer.reference} · Sent ${formatDay(offer.day)}`}>
        <Status value={status} />
        {status === 'pending' && (
          <Confirm
            label="Withdraw"
            title="Withdraw this offer?"
            action="Withdraw offer"
            work={() => api('POST', `offers/${id}/withdraw`, {}).then(reload)}
          >
            {person.name} will no longer be able to accept it.
          </Confirm>
        )}
        {contractId && (
          <Link href={`/contracts/${contractId}`} className="button">
            View contract
          </Link>
        )}
        {(status === 'withdrawn' || status === 'declined') && (
          <Link href={`/talent/${person.id}/offer?job=${offer.jobId ?? ''}`} className="button primary">
            Send a new offer
          </Link>
        )}
      </Heading>
      <TermsCard terms={offer} note={offer.note} />
      {status === 'accepted' && (
        <p className="muted">{person.name} accepted this offer, so it can no longer be changed or withdrawn.</p>
      )}
    </>
  );
}
