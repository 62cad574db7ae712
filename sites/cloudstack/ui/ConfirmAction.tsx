import { type ReactNode, useState } from 'react';
import { api, messageOf } from '../../kit/ui/api.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { Modal } from '../../kit/ui/Modal.tsx';
import { track } from '../../kit/ui/track.ts';
import type { InstanceAction, InstanceRow } from '../model.ts';

export interface PendingAction {
  action: InstanceAction;
  instances: InstanceRow[];
}

const WORDING: Record<InstanceAction, { verb: string; done: string; warning: string }> = {
  start: { verb: 'Start', done: 'Started', warning: 'Billing resumes at the full rate.' },
  stop: { verb: 'Stop', done: 'Stopped', warning: 'Disks are kept, and still billed.' },
  restart: { verb: 'Restart', done: 'Restarted', warning: 'Open connections will drop.' },
  release: { verb: 'Release', done: 'Released', warning: 'Disks are erased. This cannot be undone.' },
};

export function ConfirmAction({
  action,
  instances,
  onDone,
  onClose,
}: PendingAction & { onDone(message: string): void; onClose(): void }): ReactNode {
  const [error, setError] = useState<string>();
  const { verb, done, warning } = WORDING[action];
  const subject = instances.length === 1 ? instances[0]?.name : `${instances.length} instances`;
  const losses = action === 'stop' || action === 'release' ? instances.flatMap((row) => row.warning ?? []) : [];

  const decide = async (confirmed: boolean): Promise<void> => {
    for (const { id } of instances) track('instance_confirm', { action, instanceId: id, confirmed });
    try {
      if (confirmed) {
        await api('POST', 'instances/actions', { action, ids: instances.map(({ id }) => id) });
        onDone(`${done} ${subject}.`);
      }
      onClose();
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  };

  return (
    <Modal label={`${verb} ${subject}`} className="dialog" onClose={() => decide(false)}>
      <h2>
        {verb} {subject}?
      </h2>
      <ul>
        {instances.map(({ id, name, region }) => (
          <li key={id}>
            {name} in {region} ({id})
          </li>
        ))}
      </ul>
      <p>{warning}</p>
      {losses.map((loss) => (
        <p key={loss} className="problem">
          {loss}
        </p>
      ))}
      <Refusal error={error} className="problem" />
      <footer>
        <button type="button" onClick={() => decide(false)}>
          Cancel
        </button>
        <button type="button" className="primary" onClick={() => decide(true)}>
          {verb}
        </button>
      </footer>
    </Modal>
  );
}
