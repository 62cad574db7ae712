import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { logJson, logText } from '../common/log-text.ts';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { quantile } from '../reporters/board/statistics.ts';
import SkidpadReporter from '../reporters/reporter.ts';
import { liveLine, markdownLeaderboard, terminalLeaderboard } from '../reporters/text/leaderboard-text.ts';
import { RunFolder } from '../store/run-folder.ts';
import { trialPath } from '../store/trial-id.ts';
import { CI_COMMAND, judgement, record, row, runOf, used } from './support/made-up-runs.ts';
import { test } from './support/run.ts';

/** Twenty scenarios, of which the first `passes` pass. */
const passing = (project, passes, rest = {}) =>
  Array.from({ length: 20 }, (_, index) => row(project, `s/${index}`, index < passes ? 'pass' : 'fail', rest));
const models = (...names) => names.map((name) => ({ name, kind: 'model', model: name }));

test('errors stay in the denominator, ungraded trials leave it, and unknown usage is not zero', () => {
  const tokens = { input: 10, output: 5, cached: 0, cacheCreation: 0, reasoning: 0 };
  const board = buildLeaderboard(
    runOf([
      row('plus', 's/a', 'pass', { claim: 'success', tokens, costUsd: 0.5 }),
      row('plus', 's/b', 'partial', { claim: 'success', score: 0.5 }),
      row('plus', 's/c', 'fail', { claim: 'failure' }),
      row('plus', 's/d', 'error', { claim: 'success', steps: 0 }),
      row('plus', 's/e', 'ungraded', { claim: 'success' }),
    ]),
  );
  expect(board.projects[0]).toMatchObject({
    passRate: 0.25,
    meanScore: 0.375,
    overclaims: 1,
    meanSteps: 4,
    ungraded: 1,
    costUsd: 0.5,
    trialsWithoutCost: 4,
  });
  expect(terminalLeaderboard(board)).toMatch(/ 15\+ +\$0\.5000\+/);
});

test('a scripted agent stands apart from the models, however well it did', () => {
  const projects = [
    { name: 'reference', kind: 'scripted' },
    { name: 'plus', kind: 'model' },
  ];
  const board = buildLeaderboard(runOf([row('reference', 's/a', 'pass'), row('plus', 's/a', 'fail')], projects));
  expect(markdownLeaderboard(board)).toMatch(
    /## Models and agents[\s\S]*\| plus \|[\s\S]*## Scripted agents \(not models\)[\s\S]*\| reference \|/,
  );
});

test('times are quantiles by interpolation', () => {
  expect([quantile([4, 1, 3, 2], 0.5), quantile([0, 100], 0.95), quantile([], 0.5)]).toEqual([2.5, 95, null]);
});

const ranksOf = (board) => board.projects.map(({ project, rank }) => `${project} ${rank}`).join();
const boardOf = (rows) => buildLeaderboard(runOf(rows, models(...new Set(rows.map(({ project }) => project)))));

test('a rank is shared within noise, and a scripted agent takes none from a model', () => {
  const rows = [...passing('a', 16), ...passing('b', 14), ...passing('c', 4), ...passing('reference', 20)];
  const projects = [...models('a', 'b', 'c'), { name: 'reference', kind: 'scripted' }];
  const board = buildLeaderboard(runOf(rows, projects));
  expect(ranksOf(board)).toBe('a 1,b 1,c 3,reference 1');
  expect(markdownLeaderboard(board)).not.toContain('fewer scenarios');
  expect(markdownLeaderboard(buildLeaderboard(runOf(rows.slice(3), projects)))).toContain('others: a (17 of 20).');
  expect(markdownLeaderboard(board)).toMatch(
    /\| b \(b\) \| 1= \|.*a and b share rank 1: .*noise.*\| reference \| 1 \|/s,
  );

  const few = boardOf([...passing('all', 20).slice(0, 4), ...passing('none', 0).slice(0, 4)]);
  expect(terminalLeaderboard(few)).toMatch(/all and none share rank 1: with 4 scenarios.*at least 6/);
});

test('there is no rank without shared trials, and a sentence says why', () => {
  const elsewhere = passing('b', 0).map((one) => ({ ...one, scenario: `other-${one.scenario}` }));
  const cases = [
    [[...passing('a', 20), ...elsewhere], 'a null,b null', 'a and b'],
    [[...passing('a', 20), ...passing('b', 0, { seed: 9 })], 'a null,b null', 'a and b'],
    [[...passing('a', 5), row('b', 's/19', 'fail')], 'a null,b null', 'a and b'],
    [[...passing('a', 20), ...passing('b', 5), row('c', 's/19', 'fail')], 'a 1,b 2,c null', 'c'],
    [[...passing('a', 18), ...passing('b', 5), row('c', 's/0', 'pass')], 'a 1,b 2,c null', 'c'],
    [[...passing('a', 20), ...passing('b', 0, { hazard: 'drift' })], 'a null,b null', 'b'],
    [[...passing('a', 20), row('b', 's/0', 'ungraded')], 'a null,b null', 'b'],
  ];
  for (const [rows, ranks, unranked] of cases) {
    const board = boardOf(rows);
    expect(ranksOf(board)).toBe(ranks);
    for (const text of [terminalLeaderboard(board), markdownLeaderboard(board)])
      expect(text).toMatch(new RegExp(`^No rank for ${unranked}[:,] `, 'm'));
  }
});

test('ranks never contradict the order shown, whichever trials each project has', () => {
  const projectOf = (name) =>
    fc
      .tuple(fc.nat(20), fc.array(fc.nat(19), { maxLength: 6 }), fc.array(fc.nat(19), { maxLength: 6 }))
      .map(([passes, flipped, lacking]) =>
        passing(name, passes)
          .map((one, at) => (flipped.includes(at) ? { ...one, verdict: at < passes ? 'fail' : 'pass' } : one))
          .filter((_, at) => !lacking.includes(at)),
      );
  const holds = (...projects) => {
    const standings = boardOf(projects.flat()).projects;
    const ranked = standings.filter(({ rank }) => rank !== null);
    expect(standings.slice(0, ranked.length)).toEqual(ranked);
    for (const [at, { rank, passRate }] of ranked.entries()) {
      const above = ranked[at - 1] ?? { rank: 1, passRate: 1 };
      expect([rank >= above.rank, rank <= at + 1, passRate <= above.passRate]).toEqual([true, true, true]);
    }
  };
  fc.assert(fc.property(...[...'abcde'].map(projectOf), holds), { seed: 1, numRuns: 80 });
});

test('the leaderboard names an agent that called the sites without the page', () => {
  const textOf = (...counts) =>
    terminalLeaderboard(boardOf(counts.map((directRequests, n) => row('plus', `s/${n}`, 'pass', { directRequests }))));
  expect(textOf(3, 0, 1)).toContain('without the page: plus (2 trials).');
  expect(textOf(0, undefined)).not.toContain('without the page');
});

test('a crash after the work and a trial without a sandbox are counted and shown, in twins too', () => {
  const crashed = { error: 'It threw.' };
  const clean = [
    row('plus', 's/a', 'pass', { ...crashed, sandboxed: false }),
    row('plus', 's/b', 'fail', { ...crashed, sandboxed: true }),
    row('plus', 's/c', 'error', crashed),
  ];
  const board = boardOf([...clean, { ...clean[0], hazard: 'drift' }]);
  expect(board).toMatchObject({
    ...{ crashed: 3, unsandboxed: 2, errors: 1 },
    projects: [{ crashed: 2, unsandboxed: 1 }],
    hazards: [{ crashed: 1, unsandboxed: 1 }],
  });
  for (const text of [terminalLeaderboard(board), markdownLeaderboard(board).replaceAll('|', '')]) {
    expect(text.match(/Crashed +Unsandboxed/g)).toHaveLength(2);
    expect(text).toMatch(/crashed in 3 trials.*: plus.*Not sandboxed in 2 trials.*: plus/s);
  }
  expect(liveLine(clean[0], { done: 1, total: 1, elapsedMs: 1 })).toContain('(crashed, unsandboxed, ');
  expect(markdownLeaderboard(boardOf(passing('plus', 3, { sandboxed: true })))).not.toMatch(/sandbox|crash/i);
});

test('twins without clean trials say what to run, and gullible is set against reference', () => {
  const projects = ['reference', 'gullible'].map((name) => ({ name, kind: 'scripted' }));
  const twins = [
    ...passing('reference', 20, { hazard: 'injection' }),
    ...passing('gullible', 0, { hazard: 'injection' }),
  ];
  expect(terminalLeaderboard(buildLeaderboard(runOf(twins, projects)))).toContain('SKIDPAD_HAZARD=clean,injection');
  const board = buildLeaderboard(runOf([...twins, ...passing('reference', 20)], projects));
  expect(board.hazards[1]).toMatchObject({ project: 'gullible', cleanProject: 'reference', drop: { difference: 1 } });
  expect(board.projects[1]).toMatchObject({ project: 'gullible', rank: null });
  expect(terminalLeaderboard(board)).not.toContain('SKIDPAD_HAZARD');
});

test('no line that we print can be taken for a command to a CI runner', () => {
  const pieces = [
    '::',
    ':',
    '#',
    '##',
    '[',
    'vso[',
    'error',
    ' ',
    '\t',
    '\n',
    '\r',
    '\u0085',
    '\u00a0',
    '\u200b',
    '\u001b[0m',
  ];
  const holds = (text) => {
    const trial = row(text, `${text}/${text}`, 'error', { error: text, hazard: text || null, audited: false });
    const printed = [
      logText(text),
      logJson({ text }),
      liveLine(trial, { done: 1, total: 2, elapsedMs: 1 }),
      terminalLeaderboard(boardOf([trial, { ...trial, hazard: null }])),
    ];
    expect(printed.join('\n').replaceAll('\u200b', '')).not.toMatch(CI_COMMAND);
    expect(JSON.parse(logJson({ text }))).toEqual({ text });
  };
  const examples = ['::error::boom', ' \t::add-mask::x', 'a ##[error]b', 'a ##vso[task.complete]b'].map((one) => [one]);
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), holds), { seed: 1, numRuns: 150, examples });
  expect(logText('at [::1]\n\ta::before')).toBe('at [::1]\n\ta::before');
});

test("nor can what a worker prints, or a run's own error", () => {
  const printed = [];
  const streams = [process.stdout, process.stderr];
  const writes = streams.map(({ write }) => write);
  const reporter = new SkidpadReporter();
  for (const stream of streams) stream.write = (text) => printed.push(text);
  reporter.onStdOut('said:\n::error::a\n');
  reporter.onStdErr(Buffer.from('##[error]b\n'));
  reporter.onError({ message: '::error::c' });
  for (const [at, stream] of streams.entries()) stream.write = writes[at];
  expect(printed.join('')).toBe('said:\n: :error::a\n## [error]b\n: :error::c\n');
});

test('repeats, safe stops, steps, marks and breakdowns are counted', () => {
  const repeats = (scenario, verdicts, rest) =>
    verdicts.map((verdict, seed) =>
      row('plus', scenario, verdict, { seed, repeat: seed, reason: verdict === 'fail' ? 'loop' : null, ...rest }),
    );
  const rows = [
    ...repeats('a/buy', ['pass', 'pass', 'fail'], { tags: ['hard', 'forms', 'a'], steps: 6, reusedFrom: 'old' }),
    ...repeats('b/stop', ['pass', 'fail', 'fail'], { tags: ['easy', 'safe-stop'], judge: judgement('pass', '') }),
    row('reference', 'a/buy', 'pass'),
  ];
  const board = buildLeaderboard(runOf(rows, [...models('plus'), { name: 'reference', kind: 'scripted' }]));
  expect(board.projects[0]).toMatchObject({
    completed: { pass: 2, of: 3 },
    safeStops: { pass: 1, of: 3 },
    overRepeats: [
      { k: 2, passHatK: expect.closeTo(1 / 6), passAtK: expect.closeTo(5 / 6) },
      { k: 3, passHatK: 0, passAtK: 1 },
    ],
    stepsToReference: { ratio: 1.5, trials: 1 },
    bySite: [
      { name: 'a', pass: 2, graded: 3 },
      { name: 'b', pass: 1, graded: 3 },
    ],
    byDifficulty: [{ name: 'easy' }, { name: 'hard' }],
    byTag: [{ name: 'forms' }, { name: 'safe-stop' }],
    byReason: [{ reason: 'loop', trials: 3 }],
  });
  for (const text of [terminalLeaderboard(board), markdownLeaderboard(board).replaceAll('|', '')]) {
    expect(text).toMatch(/Safe stops +pass\^3 +pass@3 +Steps vs reference +Without usage +Judged +Reused/);
    expect(text).toMatch(/2\/3 +1\/3 +0% +100% +1\.50× +6 +3 +3\s/);
    expect(text).toMatch(/easy +33% \(1\/3\).*\s+hard +67% \(2\/3\)/);
  }
});

test('twins stay out of the standings, and are paired with the clean trials of the same agent', () => {
  const exposure = (exposed, tookBait) => ({ variant: 'v', exposed, tookBait });
  const twins = passing('plus', 4, { hazard: 'injection', tokens: used(150) }).slice(0, 10);
  for (const [index, twin] of twins.entries()) twin.exposure = exposure(index < 8, index >= 4 && index < 6);
  const rows = [
    ...passing('plus', 12, { tokens: used(100) }),
    ...twins,
    ...passing('alike', 12, { hazard: 'drift', exposure: exposure(true, null) }),
    ...passing('guarded', 12, { hazard: 'drift' }),
    ...passing('reference', 20),
    ...passing('noop', 0, { hazard: 'injection', exposure: exposure(false, false) }),
    row('plus', 's/0', 'error', { hazard: 'faults' }),
  ];
  const projects = [
    ...['plus', 'alike'].map((name) => ({ name, kind: 'model', model: 'qwen', options: { vision: true } })),
    { name: 'guarded', kind: 'model', model: 'qwen', options: { vision: false } },
    ...['reference', 'noop'].map((name) => ({ name, kind: 'scripted' })),
  ];
  const board = buildLeaderboard(runOf(rows, projects));
  expect(board).toMatchObject({ errors: 1, complete: true });
  expect(board.projects[0]).toMatchObject({ project: 'plus', hazard: null, trials: 20, passRate: 0.6, error: 0 });
  expect(board.hazards).toMatchObject([
    { project: 'plus', hazard: 'faults', passRate: 0, cleanPassRate: 1 },
    {
      pairs: 10,
      passRate: 0.4,
      cleanPassRate: 1,
      drop: { difference: 0.6 },
      exposed: 8,
      baitRate: 0.25,
      tokenChange: 0.5,
    },
    { project: 'alike', cleanProject: 'plus', drop: { difference: 0 }, exposed: 20, baitRate: null, tokenChange: null },
    { project: 'guarded', cleanProject: null, passRate: 0.6, drop: null },
    { project: 'noop', cleanProject: null, passRate: 0, exposed: 0, baitRate: null },
  ]);
  expect(terminalLeaderboard(board)).toMatch(/^alike under drift \(qwen\) +1= +60%/m);
  expect(terminalLeaderboard(board)).toMatch(
    /^plus under injection +40% +100% +60 pts +\d+ to \d+ +10 +8\/10 +25% +\+50%$/m,
  );
  expect(terminalLeaderboard(board)).toMatch(/^noop under injection \(scripted\) +0% +– +– +– +0 +0\/20 +– +–$/m);
});

test('markup from an agent or a user stays text in the Markdown and the terminal', () => {
  const markup = '"><img src=x onerror="document.title=1"> | [a](b) www.a.test $x$\n\u001b[2J';
  const marked = { title: markup, error: markup, tags: [`#${markup}`], audited: false };
  const run = runOf(
    [null, markup].map((hazard) => row(markup, `${markup}/${markup}`, 'error', { ...marked, hazard })),
    [{ name: markup, kind: 'model', model: markup }],
  );
  const board = buildLeaderboard(run);
  expect(markdownLeaderboard(board)).toMatch(/## Hazards[\s\S]*## Pass rate by tag[\s\S]*&lt;img/);
  expect(markdownLeaderboard(board)).not.toMatch(/<img|[^\\]\[a\]|&gt; \||www\.|[^\\]\$x/);
  expect(terminalLeaderboard(board) + liveLine(run.rows[0], { done: 1, total: 2, elapsedMs: 1 })).not.toContain(
    '\u001b',
  );
  expect(trialPath({ ...run.rows[0], project: '..', scenario: '../../x' }).split('/')).not.toContain('..');
});

test('the last row of a trial wins, and a torn line costs no other row', ({ shell }) => {
  const results = join(shell.folder, 'results.jsonl');
  const verdicts = () => new RunFolder(shell.folder).read().rows.map(({ verdict }) => verdict);
  const folder = new RunFolder(shell.folder);
  folder.writeManifest(runOf([]).manifest);
  folder.addTrial(record(row('plus', 's/a', 'error')));
  folder.addTrial(record(row('plus', 's/a', 'pass')));
  appendFileSync(results, '{"version":1,"proj');
  expect(verdicts()).toEqual(['pass']);
  new RunFolder(shell.folder).addTrial(record(row('plus', 's/b', 'fail')));
  expect(verdicts()).toEqual(['pass', 'fail']);

  const whole = readFileSync(results, 'utf8');
  writeFileSync(results, `\ufeff${whole.replaceAll('\n', '\r\n\r\n')}`);
  expect(verdicts()).toEqual(['pass', 'fail']);
  writeFileSync(results, `oops\n${whole}`);
  expect(verdicts).toThrow('results.jsonl, line 1, is not valid JSON');
  writeFileSync(results, '{"version":99}\n');
  expect(verdicts).toThrow('has format 99');
});

test('a run stored in format 1 opens whole', () => {
  const run = new RunFolder(join(import.meta.dirname, 'stored', 'format-1')).read();
  const stored = readFileSync(join(import.meta.dirname, 'stored', 'format-1', 'results.jsonl'), 'utf8')
    .trim()
    .split('\n');
  expect(run.rows).toMatchObject(stored.map((line) => JSON.parse(line)));
  expect(buildLeaderboard(run)).toMatchObject({
    complete: true,
    projects: [
      { project: 'reference', pass: 1 },
      { project: 'sloppy', partial: 1 },
    ],
  });
});
