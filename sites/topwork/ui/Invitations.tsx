import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { api } from '../../kit/ui/api.ts';
import { useResource } from '../../kit/ui/hooks.ts';
import type { Invitation } from '../model.ts';
import type { WithPerson } from '../views.ts';
import { Confirm, Heading, Named, Problem, Table } from './parts.tsx';

export function Invitations(): ReactNode {
  const { data, error, reload } = useResource<WithPerson<Invitation & { title: string }>[]>('invitations');
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading title="Invitations" hint="Freelancers whom you have asked for a proposal." />
      <Table columns={['Freelancer', 'Job', 'Sent', '']}>
        {data.map(({ id, person, jobId, title, note, day }) => (
          <tr key={id}>
            <td>
              <Named person={person} />
            </td>
            <td>
              <Link href={`/jobs/${jobId}`}>{title}</Link>
              <small>{note}</small>
            </td>
            <td>{formatDay(day)}</td>
            <td>
              <Confirm
                label="Withdraw"
                title="Withdraw this invitation?"
                action="Withdraw invitation"
                work={() => api('DELETE', `invitations/${id}`).then(reload)}
              >
                {person.name} will no longer see it.
              </Confirm>
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}
