import { z } from 'zod';
import type { Tokens } from '../../../store/schema.ts';
import type { ToolDefinition } from '../../browser/actions/registry.ts';

/** A conversation in no API's own shape. */
export type Entry =
  | { role: 'system' | 'user'; text: string; image?: Buffer }
  | { role: 'assistant'; items: unknown[] }
  | { role: 'tool'; callId: string; text: string };

export interface Call {
  id: string;
  name: string;
  /** The text as it was sent, when it is no JSON object. */
  args: object | string;
}

export interface Reply {
  /** The model's turn, to be sent back as it came. */
  items: unknown[];
  text: string;
  calls: Call[];
  tokens: Tokens | null;
}

export interface RequestOptions {
  tools: ToolDefinition[];
  maxOutputTokens: number | undefined;
  isOpenAi: boolean;
}

/** One way to talk to a model. */
export interface Protocol {
  path: string;
  /** How to act, for the system prompt. */
  instructions(tools: ToolDefinition[]): string;
  /** What a reply with no action in it is told. */
  reminder: string;
  request(entries: Entry[], options: RequestOptions): object;
  read(reply: unknown): Reply;
}

export const TOOL_REMINDER = 'Your reply held no tool call. Call a tool to act, or call finish to end the task.';

/** Arguments should be a JSON string; some servers send an object, an empty string or broken JSON. */
export function readArguments(written: unknown): Call['args'] {
  if (typeof written !== 'string') return typeof written === 'object' && written !== null ? written : {};
  if (written.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(written);
    return typeof value === 'object' && value !== null ? value : written;
  } catch {
    return written;
  }
}

/** Arguments as they can be sent back: servers refuse a history that holds broken JSON. */
export function echoArguments(written: unknown): string {
  const args = readArguments(written);
  if (typeof args === 'string') return '{}';
  return typeof written === 'string' && written.trim() !== '' ? written : JSON.stringify(args);
}

export function withoutThinking(text: string): string {
  return (text.split('</think>').at(-1) ?? '').split('<think>')[0]?.trim() ?? '';
}

export function dataUrl(jpeg: Buffer): string {
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

const Count = z.number().nonnegative();
const Details = z.record(z.string(), z.unknown()).catch({});

/** Chat names its counts `prompt` and `completion`; Responses, `input` and `output`. Missing means unknown, never 0. */
export function readTokens(usage: unknown, inputName: string, outputName: string): Tokens | null {
  const fields = Details.parse(usage);
  const input = Count.safeParse(fields[`${inputName}_tokens`]).data;
  const output = Count.safeParse(fields[`${outputName}_tokens`]).data;
  if (input === undefined || output === undefined) return null;
  const part = (side: string, name: string): number =>
    Count.catch(0).parse(Details.parse(fields[`${side}_tokens_details`])[name]);
  return {
    input,
    output,
    cached: part(inputName, 'cached_tokens'),
    cacheCreation: part(inputName, 'cache_creation_input_tokens') || part(inputName, 'cache_write_tokens'),
    reasoning: part(outputName, 'reasoning_tokens'),
  };
}
