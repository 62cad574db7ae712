import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import {
  detectableDrop,
  dropPValue,
  pairedDifference,
  passAtK,
  passHatK,
  passRateInterval,
} from '../reporters/board/statistics.ts';
import { Random } from '../sites/kit/random.ts';
import { drawPairs, grid, isCentral, simulate } from './statistics/simulation.ts';

// Made by statistics/make_tables.py.
const tables = JSON.parse(readFileSync(new URL('statistics/tables.json', import.meta.url), 'utf8'));
const near = (value) => expect.closeTo(value, 9);
const nearInterval = ([low, high]) => ({ low: near(low), high: near(high) });

test('the interval of a pass rate agrees with statsmodels', () => {
  for (const { passes, trials, interval } of tables.rates)
    for (const repeats of [1, 5]) {
      // Repeats that always agree add nothing.
      const clusters = Array.from({ length: trials }, (_, at) => ({
        passes: at < passes ? repeats : 0,
        trials: repeats,
      }));
      expect(passRateInterval(clusters)).toEqual(nearInterval(interval));
    }
  for (const { passes, trials, interval } of tables.clusteredRates)
    expect(passRateInterval(passes.map((count, at) => ({ passes: count, trials: trials[at] })))).toEqual(
      nearInterval(interval),
    );
});

test("with one repeat the paired test is McNemar's exact one, and with more SciPy's permutation test", () => {
  for (const { counts, pValue, dropPValue: oneSided, interval } of tables.singlePairs) {
    const clusters = [
      [1, 1],
      [1, 0],
      [0, 1],
      [0, 0],
    ].flatMap(([a, b], at) => Array(counts[at]).fill({ a, b, pairs: 1 }));
    expect(pairedDifference(clusters)).toEqual({
      difference: near((counts[2] - counts[1]) / clusters.length),
      interval: nearInterval(interval),
      pValue: near(pValue),
      pairs: clusters.length,
    });
    expect(dropPValue(clusters)).toEqual(near(oneSided));
  }
  for (const table of tables.repeatedPairs) {
    const clusters = table.pairs.map((pairs, at) => ({ a: table.a[at], b: table.b[at], pairs }));
    expect([pairedDifference(clusters).pValue, dropPValue(clusters)]).toEqual([
      near(table.pValue),
      near(table.dropPValue),
    ]);
  }
});

test("pass@k and pass^k agree with SciPy's hypergeometric distribution", () => {
  for (const draw of tables.draws)
    expect([passAtK(...draw.given), passHatK(...draw.given)]).toEqual([near(draw.passAtK), near(draw.passHatK)]);
  expect(() => passAtK(1, 2, 3)).toThrow(RangeError);
});

test('an interval holds its estimate and has a width, and swapping A and B mirrors it', () => {
  const cluster = fc
    .integer({ min: 1, max: 6 })
    .chain((pairs) => fc.record({ a: fc.nat(pairs), b: fc.nat(pairs), pairs: fc.constant(pairs) }));
  const holds = (clusters) => {
    const { difference, interval, pValue, pairs } = pairedDifference(clusters);
    expect(-1 <= interval.low && interval.low <= difference && difference <= interval.high && interval.high <= 1).toBe(
      true,
    );
    expect(interval.high).toBeGreaterThan(interval.low);
    expect(pairedDifference(clusters.map((one) => ({ ...one, a: one.b, b: one.a })))).toMatchObject({
      interval: nearInterval([-interval.high, -interval.low]),
      pValue,
    });
    const rate = clusters.reduce((passes, { a }) => passes + a, 0) / pairs;
    const { low, high } = passRateInterval(clusters.map((one) => ({ passes: one.a, trials: one.pairs })));
    expect(0 <= low && low <= rate && rate <= high && high <= 1).toBe(true);
  };
  fc.assert(fc.property(fc.array(cluster, { minLength: 1, maxLength: 30 }), holds), { seed: 1 });
  expect(pairedDifference([])).toBeNull();
});

test('in simulation the intervals cover, without being too wide, and the gate raises few false alarms', () => {
  const runs = 4000;
  const cells = [
    ...grid({ scenarios: [10, 30], rates: [0.05, 0.2, 0.5, 0.95], repeats: [1, 2, 5], unlike: [0, 0.3] }),
    ...grid({ scenarios: [15, 30], rates: [0.05, 0.8], repeats: [1, 5], unlike: [0.7] }),
    ...grid({ scenarios: [200], rates: [0.05, 0.8], repeats: [3], unlike: [0, 0.7] }),
  ].map((cell) => simulate(cell, runs));
  const coverages = ({ rateCovered, equalCovered, dropCovered }) => [rateCovered, equalCovered, dropCovered];
  expect(cells.filter((cell) => Math.min(...coverages(cell)) < 0.93)).toEqual([]);
  const central = cells.filter(isCentral);
  expect(central.filter(({ rateCovered }) => rateCovered > 0.98)).toEqual([]);
  // A known limit, given in the docs: where few trials flip, the interval of a difference is wider than it need be.
  const hasFewFlips = ({ scenarios, unlike }) => scenarios <= 60 && unlike >= 0.7;
  expect(central.filter((cell) => !hasFewFlips(cell) && Math.max(...coverages(cell)) > 0.98)).toEqual([]);
  const mostAlarms = Math.max(...cells.map(({ falseAlarms }) => falseAlarms));
  expect(Math.abs(mostAlarms - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / runs));
});

test('the smallest drop is the first that shows, and the likely one shows about four times in five', () => {
  const losing = (count) => Array.from({ length: 20 }, (_, at) => ({ a: 2, b: at < count ? 1 : 2, pairs: 2 }));
  for (const level of [0.05, 0.025, 0.01]) {
    const lost = Math.round(detectableDrop(losing(0), level).smallest * 40);
    expect([dropPValue(losing(lost - 1)) <= level, dropPValue(losing(lost)) <= level]).toEqual([false, true]);
  }
  expect(detectableDrop(losing(0).slice(0, 4), 0.05)).toBeNull();

  const random = new Random(1, 'power');
  for (const cell of grid({ scenarios: [30, 100], rates: [0.7], repeats: [1, 3], unlike: [0.3] })) {
    const drops = Array.from({ length: 200 }, () => detectableDrop(drawPairs(random, cell), 0.05).likely);
    const caught = drops.filter((drop) => dropPValue(drawPairs(random, cell, 1 - drop / cell.rate)) <= 0.05);
    expect(Math.abs(caught.length / drops.length - 0.8)).toBeLessThan(0.12);
  }
});
