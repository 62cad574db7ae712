import { Plus, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { counted } from '../../kit/common/words.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useNotice, useResource } from '../../kit/ui/hooks.ts';
import { track } from '../../kit/ui/track.ts';
import type { InstancePage, InstanceRow } from '../model.ts';
import { useAddress } from './address.ts';
import { ConfirmAction, type PendingAction } from './ConfirmAction.tsx';
import { CreateWizard } from './CreateWizard.tsx';
import { type Filters, InstanceFilters, NO_FILTERS } from './InstanceFilters.tsx';
import { InstanceTable, type RowAction } from './InstanceTable.tsx';
import { Pages } from './Pages.tsx';
import { Terminal } from './Terminal.tsx';

export function Instances(): ReactNode {
  const [filters, setFilters, query] = useAddress({ ...NO_FILTERS, page: '' });
  const [selected, setSelected] = useState<string[]>([]);
  const [pending, setPending] = useState<PendingAction>();
  const [connected, setConnected] = useState<InstanceRow>();
  const [isCreating, setCreating] = useState(false);
  const [notice, notify] = useNotice(20_000);
  const { data, error, reload } = useResource<InstancePage>(`instances?${query}`);
  const chosen = data?.rows.filter(({ id }) => selected.includes(id)) ?? [];

  const isRefreshing = useRef(false);
  useEffect(() => {
    if (data && isRefreshing.current) track('refresh_complete');
    isRefreshing.current = false;
  }, [data]);

  const act = (action: RowAction, instances: InstanceRow[]): void => {
    for (const { id, name } of instances) track('instance_action', { action, instanceId: id, instanceName: name });
    if (action === 'connect') setConnected(instances[0]);
    else setPending({ action, instances });
  };
  const show = (next: Filters, nextPage: number): void => {
    setFilters({ ...next, page: nextPage > 1 ? String(nextPage) : '' });
    setSelected([]);
  };
  const done = (message: string): void => {
    setSelected([]);
    notify(message);
    reload();
  };
  const create = (): void => {
    track('create_instance_open', { location: 'toolbar' });
    setCreating(true);
  };
  const refresh = (): void => {
    track('refresh_click', { location: 'toolbar' });
    isRefreshing.current = true;
    reload();
  };
  const turnTo = (number: number): void => {
    track('pagination_click', { page: number });
    show(filters, number);
  };

  return (
    <>
      <div className="toolbar">
        <h1>Compute instances</h1>
        <p role="status">{notice}</p>
        <a href={`instances.csv?${query}`} download>
          Export CSV
        </a>
        <button type="button" aria-label="Refresh" onClick={refresh}>
          <RefreshCw size={15} />
        </button>
        <button type="button" className="primary" onClick={create}>
          <Plus size={15} /> Create instance
        </button>
      </div>
      <InstanceFilters initial={filters} onApply={(next) => show(next, 1)} />
      <small>Search also takes team:, env:, tag:key=value, size:, image:, backups:no and public:yes.</small>
      <Refusal error={error} className="problem" />
      {data && (
        <>
          <InstanceTable
            rows={data.rows}
            selected={selected}
            onSelect={setSelected}
            onAction={(action, row) => act(action, [row])}
          />
          <div className="toolbar">
            {(['start', 'stop', 'restart'] as const).map((action) => (
              <button
                key={action}
                type="button"
                className="verb"
                disabled={chosen.length === 0}
                onClick={() => act(action, chosen)}
              >
                {action} selected
              </button>
            ))}
            <p>{counted(data.total, 'instance')}</p>
            <Pages {...data} onTurn={turnTo} />
          </div>
        </>
      )}
      {pending && <ConfirmAction {...pending} onDone={done} onClose={() => setPending(undefined)} />}
      {connected && <Terminal instance={connected} onClose={() => setConnected(undefined)} />}
      {isCreating && <CreateWizard onDone={done} onClose={() => setCreating(false)} />}
    </>
  );
}
