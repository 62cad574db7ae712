import type { Row, Step } from '../../store/schema.ts';
import { sum } from '../board/statistics.ts';
import { type Side, trialLabel } from './side.ts';

type Measure = (row: Row) => number | null | undefined;

const MEASURES = {
  steps: (row) => row.steps,
  durationMs: (row) => row.durationMs,
  observedCharacters: (row) => row.observedCharacters,
  tokens: ({ tokens }) => tokens && tokens.input + tokens.output,
  input: ({ tokens }) => tokens?.input,
  cached: ({ tokens }) => tokens?.cached,
  cacheCreation: ({ tokens }) => tokens?.cacheCreation,
  output: ({ tokens }) => tokens?.output,
  reasoning: ({ tokens }) => tokens?.reasoning,
  costUsd: (row) => row.costUsd,
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** Sums over the pairs where both sides are known, so that missing usage never reads as a saving. */
export interface Totals {
  a: number;
  b: number;
  pairs: number;
}

/** A change in a product, count × size, as the part due to each; the two add up to the change. */
interface Split {
  byCount: number;
  bySize: number;
}

export interface PairCost {
  trial: string;
  /** Null where the steps are the same, and `unknown` where a trial has none stored. */
  divergence: { step: number; a: string; b: string } | 'unknown' | null;
  /** B minus A. */
  change: Record<'steps' | 'observedCharacters' | 'tokens' | 'costUsd', number | null>;
}

export interface Costs {
  totals: Record<MeasureName, Totals | null>;
  tokensBySteps: Split | null;
  charactersBySteps: Split | null;
  costByTokens: Split | null;
  /** The largest change first. */
  pairs: PairCost[];
}

export function compareCosts(a: Side, b: Side, graded: [Row, Row][]): Costs {
  // A trial that broke stopped early, and would look cheap.
  const pairs = graded.filter((pair) => pair.every(({ verdict }) => verdict !== 'error'));
  const totals = Object.entries(MEASURES).map(([name, measure]) => [name, totalsOf(pairs, measure)]);
  const costs = pairs.map(([ofA, ofB]): PairCost => {
    const changeIn = (name: MeasureName): number | null => {
      const both = totalsOf([[ofA, ofB]], MEASURES[name]);
      return both && both.b - both.a;
    };
    return {
      trial: trialLabel(ofA),
      divergence: divergenceOf(a.folder.readTrial(ofA)?.steps ?? [], b.folder.readTrial(ofB)?.steps ?? []),
      change: {
        steps: changeIn('steps'),
        observedCharacters: changeIn('observedCharacters'),
        tokens: changeIn('tokens'),
        costUsd: changeIn('costUsd'),
      },
    };
  });
  const larger = (x: PairCost, y: PairCost, name: keyof PairCost['change']): number =>
    Math.abs(y.change[name] ?? 0) - Math.abs(x.change[name] ?? 0);
  return {
    totals: Object.fromEntries(totals) as Costs['totals'],
    tokensBySteps: splitOf(pairs, MEASURES.tokens, MEASURES.steps),
    charactersBySteps: splitOf(pairs, MEASURES.observedCharacters, MEASURES.steps),
    costByTokens: splitOf(pairs, MEASURES.costUsd, MEASURES.tokens),
    pairs: costs.sort((x, y) => larger(x, y, 'costUsd') || larger(x, y, 'tokens') || larger(x, y, 'steps')),
  };
}

function known(pairs: [Row, Row][], measure: Measure): [Row, Row][] {
  return pairs.filter((pair) => pair.every((row) => typeof measure(row) === 'number'));
}

function totalsOf(pairs: [Row, Row][], measure: Measure): Totals | null {
  const measured = known(pairs, measure);
  const total = (side: 0 | 1): number => sum(measured.map((pair) => measure(pair[side]) ?? 0));
  return measured.length === 0 ? null : { a: total(0), b: total(1), pairs: measured.length };
}

function splitOf(pairs: [Row, Row][], whole: Measure, count: Measure): Split | null {
  const measured = known(known(pairs, whole), count);
  const [wholes, counts] = [totalsOf(measured, whole), totalsOf(measured, count)];
  if (!wholes || !counts?.a || !counts.b) return null;
  const byCount = ((counts.b - counts.a) * (wholes.a / counts.a + wholes.b / counts.b)) / 2;
  return { byCount, bySize: wholes.b - wholes.a - byCount };
}

function divergenceOf(a: Step[], b: Step[]): PairCost['divergence'] {
  if (a.length === 0 || b.length === 0) return 'unknown';
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const [ofA, ofB] = [actionOf(a[at]), actionOf(b[at])];
    if (ofA !== ofB) return { step: at + 1, a: ofA.slice(0, 100), b: ofB.slice(0, 100) };
  }
  return null;
}

/** Elements go by role and name, since refs differ between trials; the wording of an answer is no part of a path. */
function actionOf(step: Step | undefined): string {
  if (!step) return 'no more steps';
  const { action, args, targets } = step;
  if (action === 'finish' || args === undefined || args === null) return action;
  const parts = Object.entries(typeof args === 'object' ? args : { args })
    .sort(([x], [y]) => (x < y ? -1 : 1))
    .map(([name, value]) => {
      const target = Object.hasOwn(targets, name) ? targets[name] : undefined;
      if (!target) return `${name}=${JSON.stringify(value)}`;
      return `${target.role} "${target.name}"${target.nth > 0 ? ` #${target.nth + 1}` : ''}`;
    });
  return [action, ...parts].join(' ');
}
