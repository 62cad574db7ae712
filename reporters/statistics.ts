const Z_95 = 1.959_963_984_540_054;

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
  return wilson(rate, Number.isNaN(implied) ? count : Math.min(trials, Math.max(count, implied)));
}

function wilson(rate: number, size: number): Interval {
  const weight = Z_95 ** 2 / size;
  const centre = (rate + weight / 2) / (1 + weight);
  const halfWidth = (Z_95 * Math.sqrt((rate * (1 - rate) + weight / 4) / size)) / (1 + weight);
  return { low: rate === 0 ? 0 : centre - halfWidth, high: rate === 1 ? 1 : centre + halfWidth };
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
  const gains = clusters.map(({ a, b }) => b - a);
  const difference = sum(gains) / pairs;
  const spread = sum(clusters.map((cluster) => (cluster.b - cluster.a - difference * cluster.pairs) ** 2));
  const halfWidth = (Z_95 * Math.sqrt(spread + 1)) / pairs;
  return {
    difference,
    interval: { low: Math.max(-1, difference - halfWidth), high: Math.min(1, difference + halfWidth) },
    pValue: Math.min(1, 2 * signFlipTail(gains.map(Math.abs), -Math.abs(sum(gains)))),
    pairs,
  };
}

/** The chance that whole numbers of these sizes, each given a sign by a coin, add up to `total` or less. */
function signFlipTail(sizes: number[], total: number): number {
  const chances = new Float64Array(Math.floor((sum(sizes) + total) / 2) + 1);
  chances[0] = 1;
  for (const size of sizes.filter(Boolean))
    for (let at = chances.length - 1; at >= 0; at--)
      chances[at] = ((chances[at] ?? 0) + (at < size ? 0 : (chances[at - size] ?? 0))) / 2;
  return chances.reduce((tail, chance) => tail + chance, 0);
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
