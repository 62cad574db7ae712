// Rewrites the table of list prices and retirement dates from LiteLLM's model_prices_and_context_window.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { ProviderName } from '../engine/agents/model/providers.ts';

const TARGET = 'engine/agents/model/model-table.ts';

/** By LiteLLM's names. A model that is named without its provider is the first one's that lists it. */
const PROVIDERS: Record<string, ProviderName> = {
  openai: 'openai',
  anthropic: 'anthropic',
  gemini: 'gemini',
  dashscope: 'dashscope',
  qwen_ai_platform: 'dashscopeChina',
};
const COSTS = [
  'input_cost_per_token',
  'output_cost_per_token',
  'cache_read_input_token_cost',
  'cache_creation_input_token_cost',
];

const Entry = z.looseObject({
  litellm_provider: z.string(),
  mode: z.enum(['chat', 'responses']),
  deprecation_date: z.iso.date().optional(),
  tiered_pricing: z.array(z.looseObject({ range: z.tuple([z.number(), z.number()]) })).optional(),
});

/** Undefined where the input or the output has no price. A cache without one is priced as input. */
function ratesOf(aboveTokens: number, costs: Record<string, unknown>, suffix = ''): number[] | undefined {
  const [input, output, ...cache] = COSTS.map((name) => z.number().safeParse(costs[name + suffix]).data);
  if (!input || !output) return undefined;
  const perMillion = (perToken: number | undefined): number => Number(((perToken || input) * 1e6).toPrecision(6));
  return [aboveTokens, ...[input, output, ...cache].map(perMillion)];
}

function tiersOf(entry: z.infer<typeof Entry>): number[][] {
  const steps = Object.keys(entry).flatMap((key) => /^input_cost_per_token_above_(\d+)k_tokens$/.exec(key)?.[1] ?? []);
  const tiers = entry.tiered_pricing?.map((tier) => ratesOf(tier.range[0], tier)) ?? [
    ratesOf(0, entry),
    ...steps.map((step) => ratesOf(Number(step) * 1000, entry, `_above_${step}k_tokens`)),
  ];
  return tiers.every((tier) => tier !== undefined) ? tiers.sort(([a = 0], [b = 0]) => a - b) : [];
}

const [file, version] = process.argv.slice(2);
if (!file || !version) throw new Error("Usage: npm run prices -- <LiteLLM's table> <LiteLLM's version>");
const table = Object.entries(z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(file, 'utf8'))));

const rows = new Map<string, string>();
for (const [theirs, ours] of Object.entries(PROVIDERS)) {
  for (const [key, value] of table.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const entry = Entry.safeParse(value).data;
    const model = key.replace(`${theirs}/`, '');
    if (entry?.litellm_provider !== theirs || !/^[\w.-]+$/.test(model)) continue;
    const cells = [`'${entry.deprecation_date ?? ''}'`, ...tiersOf(entry).map((tier) => `[${tier.join(', ')}]`)];
    if (cells.join() !== "''") rows.set(`${ours}/${model}`, `  '${ours}/${model}': [${cells.join(', ')}],`);
  }
}

writeFileSync(
  TARGET,
  `// Written by \`npm run prices\`. The figures are from the model table of LiteLLM ${version} (Berri AI, MIT licence).

/** US dollars for a million tokens, in a call whose prompt is longer than \`aboveTokens\`. */
export type Rates = [aboveTokens: number, input: number, output: number, cachedInput: number, cacheWrite: number];

// biome-ignore format: one model a line
export const MODEL_TABLE: Record<string, [retiredFrom: string, ...tiers: Rates[]]> = {
${[...rows.values()].join('\n')}
};
`,
);
console.log(`${TARGET} has ${rows.size} models.`);
