import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { withScenarioOfToday } from '../../fixtures/runs/trial-identity.ts';
import { aboutRun } from '../../store/manifest.ts';
import { newRunId, RunFolder } from '../../store/run-folder.ts';
import { TrialId } from '../../store/schema.ts';
import { shapingVariables } from '../../store/variables.ts';
import type { PoolOptions } from './pool.ts';

/** Keeps each episode as a run of its own, since a trainer plays one scenario and seed many times. */
export function keepingIn(folder: string, config: string | undefined): PoolOptions['keep'] {
  const about = aboutRun('', createRequire(import.meta.url)('@playwright/test/package.json'));
  return (record, files, { scenario, live, options: { html, tree, screenshot } }) => {
    const row = live.plan ? withScenarioOfToday(record.row, scenario.file, live.plan) : record.row;
    const runId = `${row.project}-${newRunId()}-${randomBytes(4).toString('hex')}`;
    const run = new RunFolder(join(folder, runId));
    run.writeManifest({
      ...{ ...about, runId, startedAt: record.span?.from ?? new Date().toISOString() },
      projects: [{ name: row.project, kind: 'agent', options: { html, tree, screenshot } }],
      invocation: config ? { config, variables: shapingVariables() } : null,
      trials: [TrialId.parse(row)],
    });
    run.addTrial({ ...record, row }, files);
  };
}
