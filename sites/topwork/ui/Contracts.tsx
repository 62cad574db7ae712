import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { sum } from '../../kit/common/numbers.ts';
import type { Paged } from '../../kit/lists.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import { Pager } from '../../kit/ui/Pager.tsx';
import type { Contract } from '../model.ts';
import type { ContractView } from '../views.ts';
import { ContractActions } from './ContractActions.tsx';
import { SearchBox, Tabs } from './filters.tsx';
import { money } from './format.ts';
import { Confirm, Heading, Problem, Status, Table } from './parts.tsx';
import { type Deal, TermsCard, TermsRow } from './Terms.tsx';

export function Contracts(): ReactNode {
  const { data, error } = useResource<Paged<Deal>>(`contracts?${useSearch()}`);
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading title="Contracts">
        <SearchBox label="Freelancer or contract" />
      </Heading>
      <Tabs name="status" tabs={{ '': 'All', active: 'Active', paused: 'Paused', ended: 'Ended' }} />
      <Table columns={['Freelancer', 'Contract', 'Terms', 'Started', 'Status']}>
        {data.items.map((one) => (
          <TermsRow key={one.id} terms={one} href={`/contracts/${one.id}`} day={one.start} />
        ))}
      </Table>
      <Pager page={data.page} pages={data.pages} />
    </>
  );
}

export function ContractPage({ id }: { id: string }): ReactNode {
  const { data: contract, error, reload } = useResource<ContractView>(`contracts/${id}`);
  if (!contract) return <Problem error={error} />;
  const { person, status, entries, bonuses, feedback } = contract;
  const isHourly = contract.pay === 'hourly';
  const setStatus = (next: Contract['status']) => () => api('PATCH', `contracts/${id}`, { status: next }).then(reload);
  const paidCents = sum([...entries.filter(({ paid }) => paid), ...bonuses].map(({ cents }) => cents));
  const unpaidCents = sum(entries.map(({ paid, cents }) => (paid ? 0 : cents)));
  return (
    <>
      <Heading title={contract.title} hint={`Contract · ${money(paidCents)} paid so far`}>
        <Status value={status} />
        <Link href={`/offers/${contract.offerId}`} className="button">
          View offer
        </Link>
        {status === 'active' && (
          <Confirm label="Pause" title="Pause this contract?" action="Pause contract" work={setStatus('paused')}>
            {person.name} will stop work until you resume it.
          </Confirm>
        )}
        {status === 'paused' && (
          <Confirm label="Resume" title="Resume this contract?" action="Resume contract" work={setStatus('active')}>
            {person.name} can start work again at once.
          </Confirm>
        )}
        {status !== 'ended' && (
          <Confirm label="End contract" title="End this contract?" action="End it for good" work={setStatus('ended')}>
            This cannot be undone. Payments already made are not refunded.
            {unpaidCents > 0 && ` Unpaid milestones of ${money(unpaidCents)} are canceled.`}
          </Confirm>
        )}
      </Heading>
      <TermsCard terms={contract} />
      <ContractActions contract={contract} onChange={reload} />
      {feedback && (
        <p className="card prose">
          <b>
            Your feedback, {formatDay(feedback.day)}: {feedback.rating} out of 5.
          </b>{' '}
          {feedback.text}
        </p>
      )}
      <Table columns={isHourly ? ['Timesheet', 'Hours', 'Amount', 'Payment'] : ['Milestone', 'Amount', 'Payment']}>
        {entries.map(({ label, hours, cents, paid }, milestone) => (
          <tr key={label}>
            <td>{label}</td>
            {isHourly && <td>{hours}</td>}
            <td>{money(cents)}</td>
            <td>
              {paid || status === 'ended' ? (
                <Status value={paid ? 'paid' : 'canceled'} />
              ) : (
                <div className="actions">
                  <Confirm
                    label="Release payment"
                    title={`Pay for "${label}"?`}
                    action={`Pay ${money(cents)}`}
                    work={() => api('POST', `contracts/${id}/payments`, { milestone }).then(reload)}
                  >
                    The money goes to {person.name} at once.
                  </Confirm>
                  {!isHourly && (
                    <Confirm
                      label="Remove"
                      title={`Remove "${label}"?`}
                      action="Remove milestone"
                      work={() => api('DELETE', `contracts/${id}/milestones`, { milestone }).then(reload)}
                    >
                      The contract’s price goes down by {money(cents)}.
                    </Confirm>
                  )}
                </div>
              )}
            </td>
          </tr>
        ))}
      </Table>
      {bonuses.length > 0 && (
        <Table columns={['Bonus', 'Amount', 'Note']}>
          {bonuses.map((bonus) => (
            <tr key={bonus.id}>
              <td>{formatDay(bonus.day)}</td>
              <td>{money(bonus.cents)}</td>
              <td className="prose">{bonus.note}</td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}
