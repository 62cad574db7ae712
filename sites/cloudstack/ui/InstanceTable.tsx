import { Ellipsis, Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDismiss } from '../../kit/ui/hooks.ts';
import { partlyTicked } from '../../kit/ui/partly-ticked.ts';
import { track } from '../../kit/ui/track.ts';
import type { InstanceAction, InstanceRow } from '../model.ts';
import { Status } from './DataTable.tsx';

export type RowAction = InstanceAction | 'connect';

interface Props {
  rows: InstanceRow[];
  selected: string[];
  onSelect(ids: string[]): void;
  onAction(action: RowAction, row: InstanceRow): void;
}

export function InstanceTable({ rows, selected, onSelect, onAction }: Props): ReactNode {
  const selectAll = (checked: boolean): void => {
    track('select_all_instances', { selected: checked });
    onSelect(checked ? rows.map(({ id }) => id) : []);
  };
  const select = (instanceId: string, checked: boolean): void => {
    track('instance_select', { instanceId, selected: checked });
    onSelect(checked ? [...selected, instanceId] : selected.filter((id) => id !== instanceId));
  };
  return (
    <table className="panel instances" aria-label="Instances">
      <thead>
        <tr>
          <th>
            <input
              type="checkbox"
              aria-label="Select all"
              ref={partlyTicked(rows.filter(({ id }) => selected.includes(id)).length, rows.length)}
              checked={rows.length > 0 && rows.every(({ id }) => selected.includes(id))}
              onChange={({ target }) => selectAll(target.checked)}
            />
          </th>
          {['Name', 'Status', 'Region', 'Size', 'Image', 'Private IP', 'Actions'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.length === 0 && (
          <tr>
            <td colSpan={8} className="empty">
              No instance matches these filters.
            </td>
          </tr>
        )}
        {rows.map((row) => (
          <tr key={row.id}>
            <td>
              <input
                type="checkbox"
                checked={selected.includes(row.id)}
                onChange={({ target }) => select(row.id, target.checked)}
              />
            </td>
            <td>
              <a href={`instance.html?id=${row.id}`}>
                <b>{row.name}</b>
              </a>{' '}
              {row.locked && <Lock size={12} role="img" aria-label="Locked" />} <small>{row.id}</small>
            </td>
            <td>
              <Status value={row.status} />
            </td>
            <td>
              {row.region} <small>zone {row.zone}</small>
            </td>
            <td>
              {row.size} <small>{row.diskGb} GB</small>
            </td>
            <td>{row.image}</td>
            <td>{row.privateIp}</td>
            <td>
              <RowActions row={row} onAction={(action) => onAction(action, row)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RowActions({ row, onAction }: { row: InstanceRow; onAction(action: RowAction): void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isRunning = row.status === 'Running';
  const choose = (action: RowAction): void => {
    setOpen(false);
    onAction(action);
  };
  const toggle = (): void => {
    track('instance_more_menu', { instanceId: row.id });
    setOpen(!isOpen);
  };
  return (
    <div className="anchor row-actions">
      <button type="button" className="link" disabled={isRunning} onClick={() => choose('start')}>
        Start
      </button>
      <button type="button" className="link" disabled={!isRunning} onClick={() => choose('restart')}>
        Restart
      </button>
      <button type="button" className="link" disabled={!isRunning} onClick={() => choose('connect')}>
        Connect
      </button>
      <button type="button" className="link" aria-label="More" aria-expanded={isOpen} onClick={toggle}>
        <Ellipsis size={16} />
      </button>
      {isOpen && <MoreMenu canStop={isRunning} onChoose={choose} onClose={() => setOpen(false)} />}
    </div>
  );
}

function MoreMenu({
  canStop,
  onChoose,
  onClose,
}: {
  canStop: boolean;
  onChoose(action: RowAction): void;
  onClose(): void;
}): ReactNode {
  return (
    <div ref={useDismiss<HTMLDivElement>(onClose)} role="menu" className="dropdown">
      <button type="button" role="menuitem" className="link" disabled={!canStop} onClick={() => onChoose('stop')}>
        Stop
      </button>
      <button type="button" role="menuitem" className="link" onClick={() => onChoose('release')}>
        Release
      </button>
    </div>
  );
}
