import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseYaml } from '../../common/files/yaml-file.ts';
import { readCase } from '../../engine/formats/openbrowser/case.ts';
import { runCase, taskOfCase } from '../../engine/formats/openbrowser/trial.ts';
import { detailsOf } from '../../engine/formats/task/task.ts';
import { expect, test } from '../../fixtures/index.ts';
import { SITES } from '../../sites/all.ts';

const FOLDER = fileURLToPath(new URL('../../../shared/data/openbrowser', import.meta.url));

if (!existsSync(FOLDER)) test.skip("OpenBrowser's cases are not here", () => {});

for (const name of existsSync(FOLDER) ? readdirSync(FOLDER).filter((one) => one.endsWith('.yaml')) : []) {
  const file = join(FOLDER, name);
  const testCase = readCase(parseYaml(readFileSync(file, 'utf8'), file), [], SITES);
  test(testCase.id, detailsOf(taskOfCase(testCase, SITES)), async ({ trial }) => {
    const { solutions } = await import(`./solutions/${testCase.site}.ts`);
    const site = SITES.find(({ id }) => id === testCase.site);
    expect(solutions[testCase.id], 'a solution').toBeDefined();

    // Optional criteria are made to count too, so that the events which they name are known to be sent.
    const criteria = testCase.criteria.map((criterion) => ({ ...criterion, optional: false }));
    const attempt = trial.attempt.bind(trial);
    trial.attempt = (options) => attempt({ ...options, maxSteps: 120, task: { ...options.task, passShare: 1 } });
    await runCase(trial, { ...testCase, criteria }, site, solutions[testCase.id]);
  });
}
