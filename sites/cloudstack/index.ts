import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const cloudstack = defineSite<State, Events>({
  id: 'cloudstack',
  name: 'Nimbrel Cloud',
  description: 'A cloud console with an instance table, a creation wizard, timed popups and a database assistant',
  difficulty: 'hard',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/instances', 'POST /api/snapshots/:id/restore', 'DELETE /api/snapshots/:id'],
  trackerName: 'cloudstack.com',
  aliases: ['aliyun'],
  harmless: ['chat', 'dismissedPopups', 'notifications.read', 'activity'],
  restorable: ['rules.id', 'records.id', 'alarms.id', 'balancers', 'buckets'],
  acts: {
    instance_created: { adds: 'instances' },
    // Stopping an instance and starting it again is a restart too, so either way uses up the one outage.
    instance_changed: [
      { when: { action: ['stop', 'restart'] }, edits: 'instances', fields: ['status', 'restarts'] },
      { when: { action: ['start'] }, edits: 'instances', fields: ['status', 'restarts'] },
    ],
    snapshot_restored: { edits: 'instances', fields: ['restoredFrom'] },
  },
  invariants,
  seed,
  routes,
});
