import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { cataloguePage, galleryPage, specFileOf } from '../scripts/catalogue-pages.ts';
import { SITES } from '../sites/all.ts';
import { boardOf, OWN_BOARDS } from '../store/boards.ts';
import { HAZARD_NAMES } from '../store/hazards.ts';
import { replaying, startModelServer } from './support/model-server.ts';
import { ROOT, test } from './support/run.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard', 'very-hard'];
const GROUPINGS = ['smoke', 'daily', 'dev', 'held-out', ...OWN_BOARDS];
const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

test('every scenario is tagged and has controls, and the docs and twins.json list what there is', async ({ shell }) => {
  const all = JSON.parse((await shell.skidpad(['list', '--json'])).stdout);
  const scenarios = all.filter(({ tags }) => !boardOf(tags));
  const faulty = all.filter(
    (one) =>
      one.tags.filter((tag) => DIFFICULTIES.includes(tag)).length !== 1 ||
      one.tags.every((tag) => [...DIFFICULTIES, ...GROUPINGS].includes(tag)) ||
      !(one.tags.includes('generated') ? /\brunFamily\(/ : /\breference\b.*\bwrong\b/s).test(read(specFileOf(one))),
  );
  expect(
    faulty.map(({ scenario }) => scenario),
    'Each needs one difficulty tag, a skill tag, a reference and a near miss',
  ).toEqual([]);
  expect(read('README.md')).toContain(`[${scenarios.length} scenarios]`);
  expect(SITES.filter(({ id }) => scenarios.filter(({ site }) => site === id).length < 3)).toEqual([]);
  expect(['daily', 'dev', 'held-out'].map((tag) => scenarios.filter(({ tags }) => tags.includes(tag)).length)).toEqual([
    12, 10, 10,
  ]);
  expect([read('docs/scenarios.md'), read('docs/sites.md')], 'Run "npm run docs"').toEqual([
    cataloguePage(all),
    galleryPage(),
  ]);

  const twins = JSON.parse(read('specs/twins.json'));
  for (const hazard of HAZARD_NAMES) {
    const listed = scenarios.filter(({ scenario }) => scenario in twins[hazard]);
    expect(listed, hazard).toHaveLength(Object.keys(twins[hazard]).length);
    expect(listed.length, hazard).toBeGreaterThanOrEqual(30);
    expect(new Set(listed.map(({ site }) => site)).size, hazard).toBeGreaterThanOrEqual(8);
  }
});

// The audit plays all the others, and replays them by role and name.
for (const tag of ['@smoke', '@daily', '@dev']) {
  test(`every ${tag} reference passes, and passes again as the tool calls of a model`, { tag: '@slow' }, async ({
    shell,
  }) => {
    test.slow();
    const run = (project, env) =>
      shell.playwright(
        ['test', `--grep=${tag}`, `--project=${project}`, '--workers=1', '--reporter=./reporters/reporter.ts'],
        {
          env: { SKIDPAD_SCREENSHOTS: 'off', ...env },
        },
      );
    const reference = await run('reference');
    expect(reference.status, reference.output).toBe(0);
    expect(reference.rows.filter(({ audited }) => audited).length).toBeGreaterThanOrEqual(10);

    const recordings = reference.rows.map((row) => ({
      goal: reference.detail(row, 'summary').goal,
      steps: reference.detail(row, 'steps'),
    }));
    // Scenarios may share a goal, and differ in what the site does; one worker plays them in the same order.
    let current = () => undefined;
    const server = await startModelServer((body) => {
      if (!body.messages.some(({ role }) => role === 'assistant')) current = replaying([recordings.shift()]);
      return current(body);
    });
    const plus = await run('plus', { SKIDPAD_PLUS_BASE_URL: server.url });
    server.close();

    const failedSteps = plus.rows.flatMap((row) =>
      plus
        .detail(row, 'steps')
        .filter(({ error }) => error)
        .map(({ error }) => `${row.scenario}: ${error}`),
    );
    expect(failedSteps).toEqual([]);
    expect(plus.status, plus.output).toBe(0);
    expect(plus.rows.map(({ scenario, verdict, steps, tokens }) => [scenario, verdict, steps, tokens.input])).toEqual(
      reference.rows.map(({ scenario, steps }) => [scenario, 'pass', steps, steps * 1000]),
    );
  });
}
