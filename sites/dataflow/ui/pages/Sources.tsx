import type { ReactNode } from 'react';
import { formatCount } from '../../../kit/common/numbers.ts';
import { setup } from '../../../kit/ui/setup.ts';
import type { Source } from '../../model.ts';
import { Card, PageHeading, Table } from '../parts.tsx';
import { useLive, useShell } from '../shell.ts';

const moment = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone: setup.timeZone });

export function Sources(): ReactNode {
  const { change } = useShell();
  const { data: sources } = useLive<Source[]>('sources');
  const sync = ({ id, name }: Source): unknown => change(`${name} is up to date.`, 'POST', `sources/${id}/sync`);
  const togglePause = ({ id, name, paused }: Source): unknown =>
    change(`${name} is ${paused ? 'syncing again' : 'paused'}.`, 'PATCH', `sources/${id}`, { paused: !paused });

  return (
    <>
      <PageHeading title="Data sources" note="Where the figures on your dashboard come from" />
      <Card title="Connections">
        <Table columns={['Source', 'Type', 'Rows', 'Last synced', 'Status', 'Actions']}>
          {sources?.map((source) => (
            <tr key={source.id}>
              <td>
                <strong>{source.name}</strong>
              </td>
              <td>{source.kind}</td>
              <td>{formatCount(source.rows)}</td>
              <td>{moment.format(source.syncedAtMs)}</td>
              <td>
                <span className={source.paused ? 'pill' : 'pill good'}>{source.paused ? 'Paused' : 'Connected'}</span>
              </td>
              <td className="actions">
                <button type="button" onClick={() => sync(source)}>
                  Sync now
                </button>
                <button type="button" onClick={() => togglePause(source)}>
                  {source.paused ? 'Resume' : 'Pause'}
                </button>
              </td>
            </tr>
          ))}
        </Table>
      </Card>
    </>
  );
}
