import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { parseYaml } from '../../common/files/yaml-file.ts';
import { readCase } from '../../engine/formats/openbrowser/case.ts';
import { runCase } from '../../engine/formats/openbrowser/trial.ts';
import { SITES } from '../../sites/all.ts';
import { test } from '../support/play.ts';

const FOLDER = fileURLToPath(new URL('../../../shared/data/openbrowser', import.meta.url));

if (!existsSync(FOLDER)) test.skip("OpenBrowser's cases are not here", () => {});

for (const name of existsSync(FOLDER) ? readdirSync(FOLDER).filter((one) => one.endsWith('.yaml')) : []) {
  const file = join(FOLDER, name);
  const testCase = readCase(parseYaml(readFileSync(file, 'utf8'), file), [], SITES);
  test(`OpenBrowser's case ${testCase.id} gets full points from real input`, async ({ trialOf }) => {
    const { solutions } = await import(`./solutions/${testCase.site}.ts`);
    const site = SITES.find(({ id }) => id === testCase.site);

    // Optional criteria are made to count too, so that the events which they name are known to be sent.
    const criteria = testCase.criteria.map((criterion) => ({ ...criterion, optional: false }));
    const spec = (trial) => {
      const attempt = trial.attempt.bind(trial);
      trial.attempt = (options) => attempt({ ...options, maxSteps: 120 });
      return runCase(trial, { ...testCase, criteria }, site, solutions[testCase.id]);
    };
    const { row } = await trialOf(spec, 'reference', { settings: { keepsObservations: false } });
    expect(row.checks.filter(({ passed }) => !passed)).toEqual([]);
    expect(row).toMatchObject({ verdict: 'pass', score: 1, error: null });
  });
}
