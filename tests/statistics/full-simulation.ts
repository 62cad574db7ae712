// The figures of docs/comparing.md: npx tsx tests/statistics/full-simulation.ts
import { grid, isCentral, simulate } from './simulation.ts';

const RUNS = 4000;

const cells = grid({
  scenarios: [10, 15, 30, 60, 200],
  rates: [0.05, 0.1, 0.2, 0.5, 0.8, 0.95],
  repeats: [1, 2, 3, 5],
  unlike: [0, 0.3, 0.7],
}).map((cell) => simulate(cell, RUNS));

const extreme = (among, measure, sign) => {
  const [cell] = among.toSorted((a, b) => sign * (b[measure] - a[measure]));
  const where = `${cell.scenarios} scenarios, rate ${cell.rate}, ${cell.repeats} repeats, unlike ${cell.unlike}`;
  return `${(cell[measure] * 100).toFixed(1)}% (${where})`;
};

console.log(`${cells.length} settings, ${RUNS} runs each`);
for (const measure of ['rateCovered', 'equalCovered', 'dropCovered']) {
  const central = cells.filter(isCentral);
  console.log(`${measure}: least ${extreme(cells, measure, -1)}, most where central ${extreme(central, measure, 1)}`);
  console.table([...cells.filter((cell) => cell[measure] < 0.93), ...central.filter((cell) => cell[measure] > 0.98)]);
}
console.log(`falseAlarms: most ${extreme(cells, 'falseAlarms', 1)}`);
