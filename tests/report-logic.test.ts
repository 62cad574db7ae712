import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { buildLeaderboard } from '../reporters/board/leaderboard.ts';
import { rerunCommand } from '../reporters/pages/rerun.ts';
import { runData } from '../reporters/pages/run-data.ts';
import { align } from '../reporters/pages/ui/align.ts';
import { filterLines, linesOf, matcherOf } from '../reporters/pages/ui/matrix.ts';
import { row, runOf } from './support/made-up-runs.ts';

const SEEDED = { seed: 1, numRuns: 100 };
const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });

test('in a search, * and ? stand for any characters, and all else for itself', () => {
  const signs = ['a', '/', '.', '(', '\\', '!', 'é'];
  fc.assert(
    fc.property(word(...signs, '*', '*', '?'), word(...signs), (term, text) => {
      fc.pre(/[*?]/.test(term) && text !== '');
      const source = term
        .replace(/[.(\\]/g, '\\$&')
        .replaceAll('?', '.')
        .replaceAll('*', '.*');
      expect(matcherOf(term)(text)).toBe(new RegExp(`^${source}$`).test(text));
    }),
    { ...SEEDED, numRuns: 400 },
  );
  expect(matcherOf(`${'*?'.repeat(30)}x`)('a long title '.repeat(10))).toBe(false);
});

test('an alignment keeps every item in order, and first differs where the lists do', () => {
  fc.assert(
    fc.property(word('a', 'b', 'c'), word('a', 'b', 'c'), (a, b) => {
      const pairings = align([...a], [...b]);
      expect(pairings.map((pairing) => a[pairing.a] ?? '').join('')).toBe(a);
      expect(pairings.map((pairing) => b[pairing.b] ?? '').join('')).toBe(b);
      expect(pairings.filter((pairing) => pairing.isSame !== (a[pairing.a] === b[pairing.b]))).toEqual([]);
      expect(pairings.findIndex(({ isSame }) => !isSame)).toBe([...a, ...b].findIndex((_, at) => a[at] !== b[at]));
    }),
    SEEDED,
  );
  expect(align([...'abc'], [...'axbc']).map(({ a }) => a)).toEqual([0, null, 1, 2]);
});

test('the matrix finds the common answer of one seed, and what varies or disagrees', () => {
  const answers = [{ a: 1, b: 2 }, 'other', { b: 2, a: 1 }];
  const rows = [
    ...answers.map((answer, repeat) => row('a', 's/same', 'fail', { repeat, answer })),
    ...answers.map((answer, seed) => row('a', 's/seeds', 'pass', { seed, repeat: seed, answer, tags: ['hard'] })),
    row('a', 's/seeds', 'fail', { hazard: 'drift', tags: ['hard'] }),
    row('b', 's/seeds', 'fail', { tags: ['hard'], reason: 'loop' }),
    row('reference', 's/same', 'pass'),
  ];
  const run = runOf(rows, [
    ...['a', 'b'].map((name) => ({ name, kind: 'model' })),
    { name: 'reference', kind: 'scripted' },
  ]);
  const lines = linesOf(runData(run, buildLeaderboard(run), false));
  expect(lines.map(({ disagrees, cells: [cell] }) => [disagrees, cell.varies, cell.commonAnswer])).toEqual([
    [false, true, { text: '{"a":1,"b":2}', count: 2 }],
    [true, false, null],
    [false, false, null],
  ]);
  const found = (filters) => filterLines(lines, filters).map(({ scenario, hazard }) => hazard ?? scenario);
  expect(found({ q: 'S/*E' })).toEqual(['s/same']);
  expect(found({ q: '@hard !same', hazard: 'clean' })).toEqual(['s/seeds']);
  expect(found({ project: 'a', show: 'not all passed' })).toEqual(['s/same', 'drift']);
  expect(found({ reason: 'loop' })).toEqual(['s/seeds']);
});

test('a shell reads the rerun command back word for word', () => {
  test.skip(process.platform === 'win32', 'It needs a POSIX shell.');
  const odd = `a b'; echo $(echo no) "\`echo no\`"\n*`;
  const variables = { SKIDPAD_MAX_STEPS: '9', SKIDPAD_AGENT: 'a-hash', 'echo no;': '' };
  const command = rerunCommand(row(odd, 's/a.b', 'fail', { seed: 7, hazard: odd }), {
    invocation: { config: odd, variables },
  });
  const npx = `npx() { printf '%s\\0' "$SKIDPAD_SEED" "$SKIDPAD_HAZARD" "$SKIDPAD_MAX_STEPS" "$SKIDPAD_AGENT" "$@"; }`;
  const words = execFileSync('/bin/sh', ['-c', `${npx}; ${command}`], { encoding: 'utf8', env: {} }).split('\0');
  expect(words).toEqual([
    ...['7', odd, '9', '', 'playwright', 'test', String.raw`/s/a\.b\.(spec|test)\.`],
    ...[`--project=${odd}`, '--repeat-each=1', `--config=${odd}`, ''],
  ]);
});
