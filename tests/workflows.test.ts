import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'yaml';
import { ROOT, test } from './support/run.ts';

/** The first major version of each action that runs on Node 24. GitHub no longer has Node 20 for actions. */
const OLDEST = {
  'actions/checkout': 5,
  'actions/setup-node': 5,
  'actions/setup-python': 6,
  'actions/upload-artifact': 6,
  'actions/download-artifact': 7,
  'actions/upload-pages-artifact': 5,
  'actions/deploy-pages': 5,
};

function workflowsIn(root) {
  const folder = join(root, '.github', 'workflows');
  return readdirSync(folder).map((name) => parse(readFileSync(join(folder, name), 'utf8')));
}
const jobsOf = (workflows) => workflows.flatMap(({ jobs }) => Object.values(jobs));

test('every workflow uses actions that GitHub still runs', () => {
  const used = jobsOf(workflowsIn(ROOT)).flatMap(({ steps = [] }) => steps.flatMap(({ uses }) => uses ?? []));
  expect(used.length).toBeGreaterThan(0);
  expect(used.map((one) => one.split('@v')).filter(([name, major]) => !(Number(major) >= OLDEST[name]))).toEqual([]);
});

test('init writes Trials, Gate and Nightly, which call each other and have a place for an agent', async ({ shell }) => {
  await shell.skidpad(['init'], { cwd: shell.folder });
  const workflows = workflowsIn(shell.folder);
  expect(workflows.map(({ name }) => name).sort()).toEqual(['Gate', 'Nightly', 'Trials']);
  const called = jobsOf(workflows).flatMap(({ uses }) => uses ?? []);
  expect(called.map((file) => existsSync(join(shell.folder, file)))).toEqual([true, true]);

  const { steps } = workflows.find(({ name }) => name === 'Trials').jobs.shard;
  const setUp = steps.findIndex(({ run }) => run?.includes('setup-agent.sh'));
  expect(steps[setUp + 1].env).toHaveProperty('SKIDPAD_AGENT');
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of ['trials', 'gate', 'nightly']) expect(files).toContain(`.github/workflows/${name}.yml`);
});
