import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { ROOT } from './support/run.ts';

// Some 400 places are tried. Were all the lists even, one would pass this mark in about one suite of twenty.
const MAX_DEVIATIONS = 3.7;

/** Their lists come from a site's fixed rules and not from its state, so no spec can arrange them. */
const UNEVEN = [
  'fly-unified/daily_cheapest_fare: flight', // The bargain is a slow connection, among the last six of fourteen.
  'udriver/reserve_airport_ride: rideClass', // The classes have one order and one scale of rates.
];

/** By how many standard deviations the best place, counted from either end, wins more often than chance. */
function excessOf(draws) {
  const longest = Math.max(...draws.map(([, size]) => size));
  const excesses = [(place) => place, (place, size) => size - 1 - place].flatMap((counted) =>
    Array.from({ length: longest }, (_, guess) => {
      const possible = draws.filter(([, size]) => size > guess);
      const wins = possible.filter(([place, size]) => counted(place, size) === guess).length;
      const mean = possible.reduce((sum, [, size]) => sum + 1 / size, 0);
      const variance = possible.reduce((sum, [, size]) => sum + (1 - 1 / size) / size, 0);
      return (wins - mean) / Math.sqrt(variance);
    }),
  );
  return Math.max(...excesses);
}

test('over 100 seeds, no place in a list holds the target well beyond chance', { tag: '@slow' }, () => {
  test.slow();
  const args = ['--import=tsx', 'tests/support/target-places.ts'];
  const choices = Object.entries(JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })));
  const where = (holds) => choices.filter(([, draws]) => holds(draws)).map(([name]) => name);

  expect(choices.length).toBeGreaterThanOrEqual(40);
  expect(where((draws) => draws.length !== 100 || draws.some(([place]) => place < 0))).toEqual([]);
  expect(where((draws) => !(excessOf(draws) <= MAX_DEVIATIONS)).sort()).toEqual(UNEVEN);
});
