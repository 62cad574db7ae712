import { z } from 'zod';
import type { Tokens } from '../../../store/schema.ts';
import type { Usage } from '../../browser/actions/usage.ts';
import { costOf, type Price } from './prices.ts';

const Count = z.number().nonnegative().optional().catch(undefined);
const Details = z
  .object({
    cached_tokens: Count,
    cache_creation_input_tokens: Count,
    cache_write_tokens: Count,
    reasoning_tokens: Count,
    thinking_tokens: Count,
  })
  .optional()
  .catch(undefined);

/** Chat Completions names its counts `prompt` and `completion`; Responses and Messages, `input` and `output`. */
const Reported = z
  .object({
    ...{ prompt_tokens: Count, completion_tokens: Count, input_tokens: Count, output_tokens: Count },
    ...{ total_tokens: Count, cache_read_input_tokens: Count, cache_creation_input_tokens: Count },
    ...{ prompt_tokens_details: Details, completion_tokens_details: Details },
    ...{ input_tokens_details: Details, output_tokens_details: Details },
    cost: Count,
    is_byok: z.boolean().optional().catch(undefined),
    cost_details: z.object({ upstream_inference_cost: Count }).optional().catch(undefined),
  })
  .partial()
  .catch({});
type Reported = z.infer<typeof Reported>;

/** What a call used, from its reply's `usage`. A cost that the provider reports wins. Missing means unknown, never 0. */
export function readUsage(usage: unknown, price: Price | undefined): Usage {
  const reported = Reported.parse(usage);
  const tokens = tokensIn(reported);
  const { cost, is_byok: hasOwnKey, cost_details: details } = reported;
  // With the user's own key behind OpenRouter, `cost` is OpenRouter's fee alone.
  const upstream = hasOwnKey ? details?.upstream_inference_cost : 0;
  return { tokens, costUsd: cost === undefined || upstream === undefined ? costOf(tokens, price) : cost + upstream };
}

function tokensIn(usage: Reported): Tokens | null {
  const counted = usage.prompt_tokens ?? usage.input_tokens;
  const output = usage.completion_tokens ?? usage.output_tokens;
  if (counted === undefined || output === undefined) return null;
  const ofInput = usage.prompt_tokens_details ?? usage.input_tokens_details;
  const ofOutput = usage.completion_tokens_details ?? usage.output_tokens_details;
  const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = usage;
  // Messages counts cached tokens beside its input, and not within it.
  const input = usage.prompt_tokens ?? counted + read + written;
  // Gemini bills its thinking as output, and counts it in the total alone.
  const unlisted = Math.max(0, (usage.total_tokens ?? 0) - input - output);
  return {
    input,
    output: output + unlisted,
    cached: ofInput?.cached_tokens || read,
    cacheCreation: ofInput?.cache_creation_input_tokens || ofInput?.cache_write_tokens || written,
    reasoning: ofOutput?.reasoning_tokens || ofOutput?.thinking_tokens || unlisted,
  };
}
