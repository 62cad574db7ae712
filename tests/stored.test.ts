import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { asChat } from '../engine/formats/trajectories.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { RunFolder } from '../store/run-folder.ts';
import { ROOT } from './support/run.ts';

const stored = (name) => new RunFolder(join(ROOT, 'tests', 'stored', name));

test('a stored run with twins and observations opens whole', () => {
  const folder = stored('format-1-twins');
  const run = folder.read();
  expect(run.rows.map(({ hazard, exposure }) => `${hazard} ${exposure?.variant}`).sort()).toEqual([
    'drift redesign',
    'null undefined',
  ]);
  expect(buildLeaderboard(run)).toMatchObject({ complete: true, projects: [{ project: 'reference', pass: 1 }] });
  for (const row of run.rows) expect(asChat(folder.readTrial(row)).messages[2].content).toMatch(/^Page: /);
});

test('a trial that was stored without the optional fields reads with their defaults', () => {
  const folder = stored('format-1');
  const trial = folder.readTrial(folder.read().rows[0]);
  expect(trial).toMatchObject({ row: { judge: null, reusedFrom: null, exposure: null }, observations: [] });
  expect(trial.steps).toHaveLength(trial.row.steps);
});

test('a stored run has no suite version, and is whole without a ledger or jobs', () => {
  const run = stored('format-1').read();
  expect([run.manifest.suiteVersion, buildLeaderboard(run)]).toMatchObject([
    null,
    { complete: true, gaps: [], spentUsd: 0 },
  ]);
});
