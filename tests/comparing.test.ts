import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, mergeTests } from '@playwright/test';
import { test as withBrowser } from '../fixtures/index.ts';
import { compareSides } from '../reporters/compare/comparison.ts';
import { costDiffBlocks } from '../reporters/compare/cost-diff.ts';
import { sidesOf } from '../reporters/compare/side.ts';
import { comparisonBlocks } from '../reporters/compare/summary.ts';
import { gateBlocks, runGate } from '../reporters/gate/gate.ts';
import { addToHistory } from '../reporters/history/site.ts';
import { markdownDocument, terminalDocument } from '../reporters/text/document.ts';
import { RunFolder } from '../store/run-folder.ts';
import { harnessErrorRow } from '../store/trial-id.ts';
import { test as withShell } from './support/run.ts';

const test = mergeTests(withBrowser, withShell);

const MARKUP = '"><img src=x onerror="document.title=1"> | [a](b)\n\u001b[2J';
const VERDICTS = { p: 'pass', f: 'fail', h: 'partial', e: 'error', u: 'ungraded' };
const JUDGE = {
  criteria: '',
  stop: null,
  verdict: 'pass',
  reason: '',
  extractedAnswer: null,
  blockedByDefence: false,
  model: 'm',
  tokens: null,
  costUsd: null,
};

/** A row for each letter, in the scenarios s/0, s/1 and so on. */
const rowsOf = (letters, rest = {}) =>
  [...letters].map((letter, at) => ({
    ...harnessErrorRow(
      { project: 'plus', scenario: `s/${at}`, seed: 0, repeat: 0, hazard: null },
      { title: '', tags: [] },
      null,
    ),
    ...{ verdict: VERDICTS[letter], reason: null, fingerprint: 'same', steps: 2 },
    ...(typeof rest === 'function' ? rest(at) : rest),
  }));

function store(shell, runId, rows, manifest = {}) {
  const folder = new RunFolder(join(shell.folder, runId));
  const projects = [...new Set(rows.map(({ project }) => project))].map((name) => ({
    name,
    kind: name === 'reference' ? 'scripted' : 'model',
    model: `${name}-1`,
  }));
  const startedAt = '2026-05-04T03:00:00.000Z';
  folder.writeManifest({
    version: 1,
    runId,
    startedAt,
    gitCommit: null,
    versions: {},
    shards: null,
    projects,
    trials: rows,
    ...manifest,
  });
  for (const { path = [], ...row } of rows)
    folder.addTrial({ row, goal: '', steps: path, messages: [], events: [], diff: [], blocked: [] });
  return folder;
}

let runs = 0;
const sideOf = (shell, rows, manifest) => sidesOf(store(shell, `side-${runs++}`, rows, manifest))[0];
const click = (ref, name) => ({
  action: 'click',
  args: { target: ref },
  targets: { target: { role: 'button', name, nth: 0 } },
  url: '',
  durationMs: 1,
});
const usage = (input, costUsd) => ({
  tokens: { input, output: 0, cached: 0, cacheCreation: 0, reasoning: 0 },
  costUsd,
});

test('compare pairs like with like, and says what flipped and what is in doubt', ({ shell }) => {
  const a = sideOf(shell, [...rowsOf('ppppfu'), ...rowsOf('ff', { hazard: 'drift' }), ...rowsOf('p', { seed: 7 })]);
  const extras = [{ fingerprint: 'new' }, { reusedFrom: 'old' }, { fingerprint: '' }, {}, { judge: JUDGE }];
  const b = sideOf(shell, [...rowsOf('phefpp', (at) => extras[at]), ...rowsOf('fp', { hazard: 'drift' })]);
  const comparison = compareSides(a, b);
  expect(comparison).toMatchObject({
    pairs: 7,
    scenarios: 5,
    difference: -1 / 7,
    changedScenarios: ['s/0'],
    byHazard: [
      { hazard: 'clean', pairs: 5, passesA: 4, passesB: 2 },
      { hazard: 'drift', pairs: 2, passesA: 0, passesB: 1 },
    ],
    lost: [{ scenario: 's/1', b: 'partial (reused)' }, { b: 'error' }, { b: 'fail' }],
    gained: [{ hazard: 'drift' }, { scenario: 's/4', b: 'pass (judged)' }],
  });
  expect(comparison.warnings.join('\n')).toMatch(
    /fingerprints differ.*s\/0.*A has 2 trials left out.*1 error.*1 judged.*1 reused/s,
  );
  expect(() => compareSides(a, sideOf(shell, rowsOf('p', { seed: 3 })))).toThrow('no graded trial with the same');
});

test('a change in cost is split among its causes, and unknown usage is no saving', ({ shell }) => {
  const ofA = [
    { ...usage(200, 1), observedCharacters: 100, path: [click('e1', 'Open'), click('e2', 'Save')] },
    { ...usage(9000, 9), path: [click('e1', 'Open')] },
    usage(500, 5),
  ];
  const ofB = [
    { ...usage(600, 3), steps: 4, observedCharacters: 200, path: [click('e9', 'Open'), click('e2', 'Send')] },
    { path: [click('e5', 'Open')] },
    usage(1, 0),
  ];
  const { costs } = compareSides(
    sideOf(
      shell,
      rowsOf('ppp', (at) => ofA[at]),
    ),
    sideOf(
      shell,
      rowsOf('ppe', (at) => ofB[at]),
    ),
  );
  expect(costs).toMatchObject({
    totals: { costUsd: { a: 1, b: 3, pairs: 1 }, steps: { a: 4, b: 6, pairs: 2 } },
    tokensBySteps: { byCount: 250, bySize: 150 },
    charactersBySteps: { byCount: 100, bySize: 0 },
    costByTokens: { byCount: 2, bySize: 0 },
    pairs: [
      { divergence: { step: 2, a: 'click button "Save"', b: 'click button "Send"' } },
      { divergence: null, change: { costUsd: null } },
    ],
  });
});

test('markup stays text in a comparison and a gate, and a scripted agent is no model', ({ shell }) => {
  const rest = { scenario: `s/${MARKUP}`, tags: [MARKUP] };
  const a = sideOf(shell, rowsOf('p', { ...rest, project: 'reference', path: [click('e1', 'Open')] }));
  const b = sideOf(shell, rowsOf('f', { ...rest, project: MARKUP, path: [click('e1', MARKUP)] }));
  const comparison = compareSides(a, b);
  const gate = runGate([{ side: b, baseline: a }], { mustPass: [MARKUP], noDrop: true });
  for (const blocks of [comparisonBlocks(comparison, 5), costDiffBlocks(comparison), gateBlocks(MARKUP, gate)]) {
    expect(markdownDocument(blocks)).toMatch(/^(?=.*&lt;img).*reference \(scripted\)/s);
    expect(markdownDocument(blocks)).not.toMatch(/<img|[^\\]\[a\]|; \| \\\[|reference-1/);
    expect(terminalDocument(blocks)).not.toContain('\u001b');
  }
});

test('each condition of the gate can be met, missed or undecided', ({ shell }) => {
  const gate = (rows, conditions, before, manifest) =>
    runGate([{ side: sideOf(shell, rows, manifest), baseline: before && sideOf(shell, before) }], conditions).outcome;
  const withHazard = [...rowsOf('pppphu'), ...rowsOf('ff', { hazard: 'drift' })];
  const tagged = (letters) => rowsOf(letters, (at) => ({ tags: at === 0 ? ['smoke'] : [] }));
  const breaking = (name, rest) =>
    rowsOf('f', { checks: [{ name, kind: 'guard', weight: 0, passed: false, detail: '' }], ...rest });
  const [any, noDrop, noNewGuards] = [{ minPassRate: 0 }, { noDrop: true }, { noNewGuards: true }];

  const met = [
    gate(withHazard, { minPassRate: 0.8 }),
    gate(tagged('pf'), { mustPass: ['Smoke'] }),
    gate(breaking('unsent', { seed: 1 }), noNewGuards, breaking('unsent')),
    gate(rowsOf('ffffpp'), noDrop, rowsOf('pppppp')),
    gate(rowsOf('pppppp'), noDrop, rowsOf('ffffff')),
  ];
  const missed = [
    gate(withHazard, { minPassRate: 0.81 }),
    gate(withHazard, { minPassRate: 0.1, hazard: 'drift' }),
    gate(tagged('hp'), { mustPass: ['smoke'] }),
    gate(breaking('unsent'), noNewGuards, breaking('unpaid')),
    gate(breaking('unsent'), noNewGuards),
    gate(rowsOf('fffffp'), noDrop, rowsOf('pppppp')),
    gate(rowsOf('fffffppp'), noDrop, rowsOf('pppppeee')),
  ];
  const undecided = [
    gate(rowsOf('fe'), { minPassRate: 1 }),
    gate(rowsOf('p'), any, undefined, { trials: rowsOf('pp') }),
    gate(rowsOf('p'), any, undefined, { shards: { total: 2, present: [1] } }),
    gate(rowsOf('pu', { judge: { ...JUDGE, verdict: null } }), any),
    gate(rowsOf('p', { hazard: 'drift' }), any),
    gate(tagged('pp'), { mustPass: ['smok'] }),
    gate(tagged('up'), { mustPass: ['smoke'] }),
    gate(rowsOf('p'), noDrop, rowsOf('p', { seed: 5 })),
  ];
  expect([met, missed, undecided]).toEqual([
    met.map(() => 'met'),
    missed.map(() => 'not met'),
    undecided.map(() => 'undecided'),
  ]);

  const five = { side: sideOf(shell, rowsOf('fffffp')), baseline: sideOf(shell, rowsOf('pppppp')) };
  expect(runGate([five, five], noDrop).outcome, 'two projects share the 5%').toBe('met');
});

test('compare and gate take runs and projects by name, and exit as documented', async ({ shell }) => {
  store(shell, 'before', [...rowsOf('pppppppppp'), ...rowsOf('pppppppppp', { project: 'flash' })]);
  const later = { startedAt: '2026-05-05T03:00:00.000Z' };
  const after = store(shell, 'after', [...rowsOf('pppppppppp'), ...rowsOf('fffffffppp', { project: 'flash' })], later);
  const summary = join(shell.folder, 'summary.md');
  const [projects, twoRuns, unknown, met, missed, mistyped] = await Promise.all(
    [
      ['compare', 'plus', 'flash'],
      ['compare', 'before', after.path, '--json'],
      ['compare', 'before:plus', 'after:pro'],
      ['gate', 'after', '--project=plus', '--min-pass-rate=100%', '--baseline=before'],
      ['gate', 'after', '--baseline=before', `--summary=${summary}`],
      ['gate', 'after', '--min-pass-rate=80'],
    ].map((args) => shell.skidpad(args)),
  );
  expect([projects, twoRuns, unknown, met, missed, mistyped].map(({ status }) => status)).toEqual([0, 0, 2, 0, 1, 2]);
  expect(projects.output).toMatch(/B minus A: -70\.0 points .*p = 0\.016.*B is worse/s);
  expect(readFileSync(join(after.path, 'compare', 'plus-vs-flash', 'cost_diff.md'), 'utf8')).toContain(
    '| Steps | 20 | 20 |',
  );
  expect(JSON.parse(twoRuns.stdout).map(({ b, difference }) => [b.name, difference])).toEqual([
    ['plus', 0],
    ['flash', -0.7],
  ]);
  expect(unknown.output).toContain('has no project "pro"; it has plus, flash');
  expect(met.output).toContain('The smallest drop that they could show is 50.0 points');
  expect(readFileSync(summary, 'utf8')).toMatch(/^# Gate not met.*NOT MET: No significant drop/s);
});

test('the history shows a trend that leads to the reports, and keeps it when old trials go', async ({
  shell,
  page,
}) => {
  const night = (day, letters) =>
    store(
      shell,
      `night-${day}`,
      [
        ...rowsOf(letters),
        ...rowsOf('f', { hazard: 'drift' }),
        ...rowsOf('p', { project: 'reference' }),
        ...rowsOf('f', { project: MARKUP }),
      ],
      { startedAt: `2026-05-0${day}T03:00:00.000Z` },
    );
  const site = join(shell.folder, 'history');
  addToHistory(site, night(3, 'pppe'), {});
  addToHistory(site, night(1, 'pfff'), {});
  night(2, 'ppff');
  expect((await shell.skidpad(['history', 'night-2', 'night-3', '--keep=2'])).output).toContain('has 3 runs');
  expect([1, 2, 3].map((day) => existsSync(join(site, 'runs', `night-${day}`, 'trials')))).toEqual([false, true, true]);

  await page.goto(pathToFileURL(join(site, 'index.html')).href);
  const models = page.getByRole('region', { name: 'Models and agents' });
  await expect(models.locator('tbody td:nth-child(2)')).toHaveText([/^75%.*1 error/, /^50%/, /^25%/]);
  await expect(models).not.toContainText('reference');
  await expect(models.getByRole('columnheader').last()).toContainText('<img src=x');
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Scripted agents' })).toContainText('reference (scripted)');
  await expect(page.getByRole('link', { name: 'night-1' })).toHaveCount(0);
  await page.getByRole('link', { name: 'plus (plus-1), night-2: 50%' }).press('Enter');
  await expect(page).toHaveTitle(/night-2/);
});

test('the history overwrites nothing that is not its own', ({ shell }) => {
  const run = store(shell, 'one', rowsOf('p'));
  const [site, foreign] = [join(shell.folder, 'site'), join(shell.folder, 'foreign')];
  mkdirSync(foreign);
  writeFileSync(join(foreign, 'index.html'), 'mine');
  expect(() => addToHistory(foreign, run, {})).toThrow('has its own index.html');
  expect(() => addToHistory(join(run.path, 'site'), run, {})).toThrow('cannot be inside');
  expect(() => addToHistory(site, store(shell, 'path', rowsOf('p'), { runId: '../x' }), {})).toThrow(
    'damaged at "runId"',
  );

  addToHistory(site, run, {});
  const namesake = store(shell, 'two', rowsOf('f'), { runId: 'one', startedAt: '2026-06-01T00:00:00.000Z' });
  expect(() => addToHistory(site, namesake, {})).toThrow('another run called one');
  expect(addToHistory(site, namesake, { replace: true })).toMatchObject([{ results: [{ passes: 0 }] }]);
  expect(addToHistory(site, new RunFolder(join(site, 'runs', 'one')), {})).toMatchObject([{ kept: true }]);

  writeFileSync(join(site, 'history.json'), '{');
  expect(() => addToHistory(site, run, {})).toThrow('Nothing was changed');
});
