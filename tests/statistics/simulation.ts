import { dropPValue, pairedDifference, passRateInterval } from '../../reporters/board/statistics.ts';
import { Random } from '../../sites/kit/random.ts';

/**
 * Two agents on the same scenarios. Each scenario's own pass rate comes from a beta distribution around `rate`, drawn
 * as a Pólya urn. `unlike` is the correlation of two trials of a scenario: 0 where all are as hard, 1 where each
 * always passes or never does. B keeps each pass with the chance `keeps`.
 */
export function drawPairs(random, { scenarios, rate, repeats, unlike }, keeps = 1) {
  const clusters = [];
  for (let scenario = 0; scenario < scenarios; scenario++) {
    const cluster = { a: 0, b: 0, pairs: repeats };
    for (let drawn = 0, passes = 0; drawn < 2 * repeats; drawn++) {
      const chance = drawn === 0 ? rate : ((1 - unlike) * rate + unlike * passes) / (1 - unlike + unlike * drawn);
      if (!random.chance(chance)) continue;
      passes++;
      if (drawn < repeats) cluster.a++;
      else if (keeps === 1 || random.chance(keeps)) cluster.b++;
    }
    clusters.push(cluster);
  }
  return clusters;
}

export function grid({ scenarios, rates, repeats, unlike }) {
  return scenarios.flatMap((count) =>
    rates.flatMap((rate) =>
      repeats.flatMap((times) => unlike.map((level) => ({ scenarios: count, rate, repeats: times, unlike: level }))),
    ),
  );
}

/** Whether an interval must also not be too wide here. */
export const isCentral = ({ scenarios, rate }) => scenarios >= 30 && rate >= 0.2 && rate <= 0.8;

/** The shares of simulated runs in which each interval covered the truth, and the gate saw a drop that was not there. */
export function simulate(cell, runs) {
  const random = new Random(1, JSON.stringify(cell));
  const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);
  const counts = { rateCovered: 0, equalCovered: 0, dropCovered: 0, falseAlarms: 0 };
  for (let run = 0; run < runs; run++) {
    const equal = drawPairs(random, cell);
    counts.rateCovered += covers(
      passRateInterval(equal.map(({ a, pairs }) => ({ passes: a, trials: pairs }))),
      cell.rate,
    );
    counts.equalCovered += covers(pairedDifference(equal).interval, 0);
    counts.dropCovered += covers(pairedDifference(drawPairs(random, cell, 0.7)).interval, -0.3 * cell.rate);
    counts.falseAlarms += Number(dropPValue(equal) <= 0.05);
  }
  return { ...cell, ...Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / runs])) };
}
