import type { Tokens } from '../../../store/schema.ts';

export interface Usage {
  tokens: Tokens | null;
  costUsd: number | null;
}

/** A sum with an unknown part is unknown. */
export function addUsage(before: Usage | undefined, { tokens, costUsd }: Usage): Usage {
  const add = (kind: keyof Tokens): number => (before?.tokens?.[kind] ?? 0) + (tokens?.[kind] ?? 0);
  const sum = {
    input: add('input'),
    output: add('output'),
    cached: add('cached'),
    cacheCreation: add('cacheCreation'),
    reasoning: add('reasoning'),
  };
  return {
    tokens: tokens === null || before?.tokens === null ? null : sum,
    costUsd: costUsd === null || before?.costUsd === null ? null : (before?.costUsd ?? 0) + costUsd,
  };
}
