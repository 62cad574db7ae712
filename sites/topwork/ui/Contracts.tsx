import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Contract } from '../model.ts';
import type { WithPerson } from '../views.ts';
import { Tabs } from './filters.tsx';
import { money } from './format.ts';
import { Confirm, Heading, Problem, Status, Table } from './parts.tsx';
import { type Deal, TermsCard, TermsRow } from './Terms.tsx';

export function Contracts(): ReactNode {
  const { data, error } = useResource<Deal[]>(`contracts?${useSearch()}`);
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading title="Contracts" />
      <Tabs name="status" tabs={{ '': 'All', active: 'Active', paused: 'Paused', ended: 'Ended' }} />
      <Table columns={['Freelancer', 'Contract', 'Terms', 'Started', 'Status']}>
        {data.map((one) => (
          <TermsRow key={one.id} terms={one} href={`/contracts/${one.id}`} day={one.start} />
        ))}
      </Table>
    </>
  );
}

export function ContractPage({ id }: { id: string }): ReactNode {
  const { data: contract, error, reload } = useResource<WithPerson<Contract>>(`contracts/${id}`);
  if (!contract) return <Problem error={error} />;
  const { person, status, entries } = contract;
  const isHourly = contract.pay === 'hourly';
  const setStatus = (next: Contract['status']) => () => api('PATCH', `contracts/${id}`, { status: next }).then(reload);
  const paidCents = entries.reduce((sum, { paid, cents }) => sum + (paid ? cents : 0), 0);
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
          </Confirm>
        )}
      </Heading>
      <TermsCard terms={contract} />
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
                <Confirm
                  label="Release payment"
                  title={`Pay for "${label}"?`}
                  action={`Pay ${money(cents)}`}
                  work={() => api('POST', `contracts/${id}/payments`, { milestone }).then(reload)}
                >
                  The money goes to {person.name} at once.
                </Confirm>
              )}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}
