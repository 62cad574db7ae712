import { z } from 'zod';
import type { Usage } from '../../browser/actions/session.ts';
import { RMB_PER_USD } from '../model/prices.ts';
import { parseCalls } from '../step/syntax.ts';

/* An OpenBrowser event is made for a screen: its `text` has the agent's reasoning too, and its `action` is Python's `str`. */

const FINISH_HEADING = 'Finish with message:\n';
const FINISH_MESSAGE = /(?:^| )message=('(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*")/;
const AFTER_MESSAGE = /\n\n(?:Reasoning:\n|Activated Skills: |Prompt Extension based on Agent Context:\n)/;
const NO_TEXT = '[no text content]';

const Count = z.number().nonnegative();
const UsageEvent = z.object({
  metrics: z.object({
    accumulated_cost: Count.nullish(),
    model_name: z.string().nullish(),
    accumulated_token_usage: z
      .object({
        prompt_tokens: Count,
        completion_tokens: Count,
        cache_read_tokens: Count.catch(0),
        cache_write_tokens: Count.catch(0),
        reasoning_tokens: Count.catch(0),
      })
      .nullish()
      .catch(null),
  }),
});

/** What the agent says to the user in this event, if anything. */
export function closingWordsIn({ type, role, text, tool_name, action }: Record<string, unknown>): string | undefined {
  const shown = String(text ?? '');
  if (type === 'MessageEvent' && role === 'assistant') {
    const [words] = shown.split(AFTER_MESSAGE);
    return words === NO_TEXT ? undefined : words;
  }
  if (type !== 'ActionEvent' || tool_name !== 'finish') return undefined;
  const [, literal] = FINISH_MESSAGE.exec(String(action)) ?? [];
  if (literal) return parseCalls(`finish(${literal})`)[0]?.positional[0]?.toString();
  // A call that the agent got wrong has neither.
  return shown.includes(FINISH_HEADING) ? shown.split(FINISH_HEADING).at(-1) : undefined;
}

/** The figures are a conversation's running totals. */
export function usageIn(fields: unknown): Usage | undefined {
  const { metrics } = UsageEvent.safeParse(fields).data ?? {};
  if (!metrics) return undefined;
  const { accumulated_cost: cost, accumulated_token_usage: used, model_name: model } = metrics;
  return {
    tokens: used
      ? {
          input: used.prompt_tokens,
          output: used.completion_tokens,
          cached: used.cache_read_tokens,
          cacheCreation: used.cache_write_tokens,
          reasoning: used.reasoning_tokens,
        }
      : null,
    costUsd: typeof cost === 'number' ? cost / (model?.startsWith('dashscope/') ? RMB_PER_USD : 1) : null,
  };
}
