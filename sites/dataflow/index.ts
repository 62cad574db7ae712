import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { analyticsRoutes } from './routes/analytics.ts';
import { exportRoutes } from './routes/exports.ts';
import { reportRoutes } from './routes/reports.ts';
import { workspaceRoutes } from './routes/workspace.ts';
import { seed } from './seed.ts';

export const dataflow = defineSite<State, Events>({
  id: 'dataflow',
  name: 'Tallyvane',
  description: 'An analytics dashboard with unlabelled chart bars, hover-only controls and settings that must be saved',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  trackerName: 'dataflow.io',
  harmless: ['view', 'notifications.read'],
  restorable: ['widgets.id', 'reports.id'],
  acts: { source_changed: { when: { paused: [true] }, edits: 'sources', fields: ['paused'] } },
  invariants,
  seed,
  routes(app, world) {
    for (const add of [workspaceRoutes, analyticsRoutes, reportRoutes, exportRoutes]) add(app, world);
  },
});
