import type Anthropic from '@anthropic-ai/sdk';
import type { Connection } from '../model/connection.ts';
import { DEFAULT_MAX_TOKENS, imageBlock, readMessage } from '../model/messages.ts';
import type { Call } from '../model/protocol.ts';
import type { RequestOf } from '../model/sdks/apis.ts';
import { type ToolOutcome, useComputer } from './anthropic-actions.ts';
import { BROWSER_MEMBERS, BrowserToolset } from './anthropic-browser.ts';
import type { Desk, Dialect } from './dialect.ts';

const BETAS: Record<string, string> = {
  computer_20251124: 'computer-use-2025-11-24',
  computer_20250124: 'computer-use-2025-01-24',
};
const CLEARING_BETA = 'context-management-2025-06-27';
/** How many results, each with its screenshot, stay when the conversation has grown too long. */
const KEPT_RESULTS = 3;

/** Claude 4 is older than the toolset, and the newest models take nothing else. */
function versionFor({ options, endpoint }: Connection): string {
  return (
    options.computerTool ?? (/claude-[a-z]+-4/.test(endpoint.model) ? 'computer_20251124' : 'computer_toolset_20260801')
  );
}

/** The part of each request that declares the tool, and has Anthropic drop old screenshots: an edit of ours would be refused. */
export function anthropicTool(
  connection: Connection,
  { width, height }: Desk['viewport'],
): Partial<RequestOf<'messages'>> {
  const { keepObservations: kept, contextTokens } = connection.options;
  const type = versionFor(connection);
  const sized = { name: 'computer', display_width_px: width, display_height_px: height };
  const settings = type.startsWith('browser') ? { configs: BROWSER_MEMBERS } : !type.includes('toolset') && sized;
  const clearing: Anthropic.Beta.BetaClearToolUses20250919Edit = {
    type: 'clear_tool_uses_20250919',
    trigger: kept ? { type: 'tool_uses', value: kept } : { type: 'input_tokens', value: contextTokens },
    keep: { type: 'tool_uses', value: kept ?? KEPT_RESULTS },
  };
  return {
    tools: [{ type, ...settings } as Anthropic.Beta.BetaToolUnion],
    betas: [BETAS[type] ?? [], CLEARING_BETA].flat(),
    context_management: { edits: [clearing] },
  };
}

/** Anthropic's computer tool or browser toolset, over its own Messages API. */
export function anthropic(desk: Desk, opening: string, screenshot: Buffer): Dialect {
  const { camera, client, connection } = desk;
  const toolset = /^(\w+)_toolset/.exec(versionFor(connection))?.[1];
  const browser = toolset === 'browser' ? new BrowserToolset(desk) : undefined;
  const use = async (name: string, input: Record<string, unknown>): Promise<ToolOutcome> => {
    if (browser) return browser.use(name, input);
    const { ok, text, image } = await useComputer(desk, toolset ? { ...input, action: name } : input);
    const seen = ok ? await camera.look() : undefined;
    return {
      ok,
      content: [{ type: 'text', text: seen?.note ?? text }, ...(seen ? [imageBlock(image ?? seen.image)] : [])],
    };
  };
  const messages: Anthropic.Beta.BetaMessageParam[] = [
    { role: 'user', content: [{ type: 'text', text: opening }, imageBlock(screenshot)] },
  ];
  const request: RequestOf<'messages'> = {
    ...anthropicTool(connection, desk.viewport),
    max_tokens: connection.options.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
    cache_control: { type: 'ephemeral' },
    messages,
  };
  let calls: Call[] = [];

  return {
    async ask() {
      const reply = await client.ask('messages', request, readMessage);
      messages.push(...(reply.items as Anthropic.Beta.BetaMessageParam[]));
      calls = reply.calls;
      return { ...reply, hasCalls: calls.length > 0 };
    },

    tell: (text) => void messages.push({ role: 'user', content: [{ type: 'text', text }] }),

    async act() {
      const results: Anthropic.Beta.BetaToolResultBlockParam[] = [];
      for (const { id, name, args } of calls) {
        const { ok, content }: ToolOutcome = results.at(-1)?.is_error
          ? { ok: false, content: [{ type: 'text', text: 'Not done, since an earlier call failed.' }] }
          : await use(name, typeof args === 'object' ? { ...args } : {});
        results.push({ type: 'tool_result', tool_use_id: id, toolset_name: toolset, is_error: !ok, content });
      }
      messages.push({ role: 'user', content: results });
    },
  };
}
