import { sum } from '../board/statistics.ts';
import { type Block, signed } from '../text/document.ts';
import { dollars, duration, percent, plural, UNKNOWN } from '../text/figures.ts';
import type { Comparison } from './comparison.ts';
import type { Costs, MeasureName, PairCost } from './costs.ts';
import { titleOf } from './side.ts';

type Format = (size: number) => string;

const MOST_PAIRS = 20;
const count: Format = (size) => Math.round(size).toLocaleString('en-US');

const LINES: [MeasureName, string, Format][] = [
  ['costUsd', 'Cost', dollars],
  ['tokens', 'Tokens', count],
  ['input', 'Input tokens', count],
  ['cached', 'Input, cached', count],
  ['cacheCreation', 'Input, cache creation', count],
  ['output', 'Output tokens', count],
  ['reasoning', 'Output, reasoning', count],
  ['steps', 'Steps', count],
  ['observedCharacters', 'Observed characters', count],
  ['durationMs', 'Time', duration],
];

const CHANGES: [keyof PairCost['change'], string, Format][] = [
  ['costUsd', 'Cost', dollars],
  ['tokens', 'Tokens', count],
  ['steps', 'Steps', count],
  ['observedCharacters', 'Observed characters', count],
];

export function costSummary({ totals, costByTokens, tokensBySteps, charactersBySteps, pairs }: Costs): Block[] {
  if (pairs.length === 0) return ['Every pair has an error, so there are no costs to compare.'];
  const lines = LINES.flatMap(([name, label, format]) => {
    const total = totals[name];
    if (!total) return [];
    const change = total.b - total.a;
    const share = total.a > 0 ? signed(change / total.a, percent) : UNKNOWN;
    return [[label, format(total.a), format(total.b), signed(change, format), share, String(total.pairs)]];
  });
  const drivers = (split: Costs['costByTokens'], format: Format, what: string, many: string, each: string): string[] =>
    split
      ? [
          `${what}: ${signed(split.byCount, format)} from the number of ${many}, and ${signed(split.bySize, format)} from ${each}.`,
        ]
      : [];
  const unknown = [!totals.tokens && 'tokens', !totals.costUsd && 'cost'].filter(Boolean);
  return [
    { wordColumns: 1, lines: [['Total', 'A', 'B', 'B minus A', 'Change', 'Pairs'], ...lines] },
    ...(unknown.length > 0 ? [`No pair has known ${unknown.join(' or ')} on both sides.`] : []),
    ...drivers(costByTokens, dollars, 'Cost', 'tokens', 'the mean price of a token'),
    ...drivers(tokensBySteps, count, 'Tokens', 'steps', 'the tokens of a step'),
    ...drivers(charactersBySteps, count, 'Observed characters', 'steps', 'the size of an observation'),
  ];
}

export function costDiffBlocks(comparison: Comparison): Block[] {
  const { costs, warnings } = comparison;
  const headings = CHANGES.map(([, label]) => label);
  const changesOf = (pairs: PairCost[]): string[] =>
    CHANGES.map(([name, , format]) => {
      const known = pairs.flatMap(({ change }) => change[name] ?? []);
      return known.length === 0 ? UNKNOWN : signed(sum(known), format);
    });
  const paths = Object.entries({
    'Same steps': costs.pairs.filter(({ divergence }) => divergence === null),
    Diverged: costs.pairs.filter(({ divergence }) => divergence && divergence !== 'unknown'),
    'Steps not stored': costs.pairs.filter(({ divergence }) => divergence === 'unknown'),
  })
    .filter(([, pairs]) => pairs.length > 0)
    .map(([label, pairs]) => [label, String(pairs.length), ...changesOf(pairs)]);
  const largest = costs.pairs
    .slice(0, MOST_PAIRS)
    .map((pair) => [pair.trial, divergenceText(pair), ...changesOf([pair])]);
  return [
    { heading: `Tokens and cost. ${titleOf(comparison)}`, level: 1 },
    ...warnings.map((warning) => `Warning: ${warning}`),
    'Each total is over the pairs where both sides report it. Every change is B minus A.',
    ...costSummary(costs),
    { heading: 'By path', level: 2 },
    { wordColumns: 1, lines: [['Path', 'Pairs', ...headings], ...paths] },
    { heading: `The largest changes: ${largest.length} of ${plural(costs.pairs.length, 'pair')}`, level: 2 },
    { wordColumns: 2, lines: [['Trial', 'First divergence', ...headings], ...largest] },
  ];
}

function divergenceText({ divergence }: PairCost): string {
  if (divergence === 'unknown') return UNKNOWN;
  return divergence ? `Step ${divergence.step}. A: ${divergence.a}; B: ${divergence.b}` : 'None';
}
