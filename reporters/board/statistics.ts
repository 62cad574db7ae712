const Z_95 = 1.959_963_984_540_054;
/** In trials. With none, Wilson's interval covers as little as 90%; with the usual half, over 98%. */
const CONTINUITY = 0.25;

/** The share of false alarms that we accept. */
export const SIGNIFICANCE = 0.05;

export interface Interval {
  low: number;
  high: number;
}

/** The trials of one scenario. */
export interface Cluster {
  passes: number;
  trials: number;
}

/** One scenario: the passes of A and of B, over its pairs of trials. */
export interface PairedCluster {
  a: number;
  b: number;
  pairs: number;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

/** By linear interpolation between the closest ranks. */
export function quantile(values: number[], share: number): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below === undefined || above === undefined ? null : below + (above - below) * (position % 1);
}

/**
 * A 95% Wilson interval for the pass rate. Repeats of a scenario tend to agree, so the sample size is the effective
 * one that the cluster-robust variance implies: between the number of scenarios and the number of trials.
 */
export function passRateInterval(clusters: Cluster[]): Interval | null {
  const trials = sum(clusters.map((cluster) => cluster.trials));
  if (trials === 0) return null;
  const count = clusters.length;
  const rate = sum(clusters.map(({ passes }) => passes)) / trials;
  const spread = sum(clusters.map((cluster) => (cluster.passes - rate * cluster.trials) ** 2));
  const variance = ((count / (count - 1)) * spread) / trials ** 2;
  const implied = (rate * (1 - rate)) / variance;
  // With one scenario, or all trials alike, nothing shows that repeats add information.
  const size = Number.isNaN(implied) ? count : Math.min(trials, Math.max(count, implied));
  // A stray pass or two cannot show how far repeats agree, and must not give a lower ceiling than no pass does.
  const ceiling = (share: number): number => Math.max(wilsonCeiling(share, size), wilsonCeiling(0, count));
  return { low: 1 - ceiling(1 - rate), high: ceiling(rate) };
}

function wilsonCeiling(observed: number, size: number): number {
  const rate = observed + CONTINUITY / size;
  if (rate >= 1) return 1;
  const weight = Z_95 ** 2 / size;
  return (rate + weight / 2 + Z_95 * Math.sqrt((rate * (1 - rate) + weight / 4) / size)) / (1 + weight);
}

/**
 * B's pass rate minus A's, with a 95% interval and an exact two-sided p-value. Scenarios, not trials, are the
 * independent units of both.
 */
export function pairedDifference(
  clusters: PairedCluster[],
): { difference: number; interval: Interval; pValue: number; pairs: number } | null {
  const pairs = sum(clusters.map((cluster) => cluster.pairs));
  if (pairs === 0) return null;
  const gain = sum(clusters.map(({ a, b }) => b - a));
  const flips = flipsOf(clusters);
  // The passes that a scenario gains or loses when it flips; a whole scenario's, until flips show otherwise.
  const flipSize = (sum(flips.map((size) => size ** 2)) + pairs / clusters.length) / (sum(flips) + 1);
  // Bonett and Price's adjustment: one more scenario gained and one more lost, so that the interval always has a width.
  const size = pairs + 2 * flipSize;
  const centre = gain / size;
  const imagined = 2 * flipSize ** 2 * (1 + centre ** 2);
  const halfWidth = (Z_95 * Math.sqrt(spreadAround(centre, clusters) + imagined)) / size;
  const difference = gain / pairs;
  return {
    difference,
    interval: {
      low: Math.max(-1, Math.min(difference, centre - halfWidth)),
      high: Math.min(1, Math.max(difference, centre + halfWidth)),
    },
    pValue: Math.min(1, 2 * signFlipTail(flips, -Math.abs(gain))),
    pairs,
  };
}

/** The exact one-sided p-value of "B is worse than A". */
export function dropPValue(clusters: PairedCluster[]): number {
  return signFlipTail(flipsOf(clusters), sum(clusters.map(({ a, b }) => b - a)));
}

/** The fewest scenarios that must flip, all one way, for a one-sided p-value to reach a level. */
export function scenariosToShow(level: number): number {
  return Math.ceil(-Math.log2(level));
}

/**
 * The drops in pass rate that `dropPValue` can find at a level: the `smallest` of all, and about the one that it is
 * `likely` to find (four times in five) amid the noise of these pairs. Null if A passes too few scenarios for any.
 */
export function detectableDrop(clusters: PairedCluster[], level: number): { smallest: number; likely: number } | null {
  const scenarios = scenariosToShow(level);
  if (clusters.filter(({ a }) => a > 0).length < scenarios) return null;
  const pairs = sum(clusters.map((cluster) => cluster.pairs));
  const noise = spreadAround(sum(clusters.map(({ a, b }) => b - a)) / pairs, clusters);
  const z = normalTailQuantile(level) + normalTailQuantile(0.2);
  return { smallest: scenarios / pairs, likely: Math.min(1, (z * Math.sqrt(noise + scenarios) + 1) / pairs) };
}

/**
 * About how many scenarios, played once by each of two agents, show a true difference four times in five. It takes the
 * two to fail independently; agents that find the same scenarios hard need fewer.
 */
export function scenariosNeeded(passRate: number, difference: number): number {
  // The other rate lies towards a half, where trials vary most.
  const other = Math.min(1, Math.max(0, passRate + (passRate < 0.5 ? difference : -difference)));
  const flips = passRate * (1 - other) + other * (1 - passRate);
  const z = Z_95 + normalTailQuantile(0.2);
  // The last term is for the exact test's steps.
  return Math.ceil((z ** 2 * flips) / difference ** 2 + 2 / difference);
}

/** To within 0.003, for a tail of at most a half. */
function normalTailQuantile(tail: number): number {
  const root = Math.sqrt(-2 * Math.log(tail));
  return root - (2.30753 + 0.27061 * root) / (1 + 0.99229 * root + 0.04481 * root ** 2);
}

function flipsOf(clusters: PairedCluster[]): number[] {
  return clusters.map(({ a, b }) => Math.abs(b - a)).filter(Boolean);
}

function spreadAround(difference: number, clusters: PairedCluster[]): number {
  return sum(clusters.map(({ a, b, pairs }) => (b - a - difference * pairs) ** 2));
}

/** The chance that whole numbers of these sizes, each given a sign by a coin, add up to `total` or less. */
function signFlipTail(sizes: number[], total: number): number {
  // By the sum of the sizes that came up positive.
  const chances = new Array<number>((sum(sizes) + total) / 2 + 1).fill(0);
  chances[0] = 1;
  for (const size of sizes)
    for (let at = chances.length - 1; at >= 0; at--)
      chances[at] = ((chances[at] ?? 0) + (at < size ? 0 : (chances[at - size] ?? 0))) / 2;
  return Math.min(1, sum(chances));
}

/** The chance that at least one of k trials of a scenario passes; unbiased, for k up to `trials`. */
export function passAtK(passes: number, trials: number, k: number): number {
  return 1 - passHatK(trials - passes, trials, k);
}

/** The chance that all of k trials of a scenario pass; unbiased, for k up to `trials`. */
export function passHatK(passes: number, trials: number, k: number): number {
  if (k > trials) throw new RangeError(`${trials} trials say nothing of ${k}.`);
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passes - drawn) / (trials - drawn);
  return chance;
}
