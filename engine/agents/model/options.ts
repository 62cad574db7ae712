import type { ObservationFormat } from '../../browser/actions/observe.ts';
import type { Price } from './prices.ts';

export interface ModelOptions {
  /** Tool calls over Chat Completions, Responses or Messages, JSON replies for a model without tools, or a computer tool. */
  api: 'chat' | 'responses' | 'messages' | 'json' | 'openai-computer' | 'anthropic-computer';
  /** The computer tool's version, such as `computer_20251124`. */
  computerTool?: string;
  /** `grid` for a model that gives coordinates from 0 to 1000. */
  coordinates?: 'pixels' | 'grid';
  observe: ObservationFormat[];
  /** Whether it may be sent the picture of a file. */
  seesPictures?: boolean;
  /** How many observations stay in the conversation, the current one included. By default, all that fit. */
  keepObservations?: number;
  contextTokens: number;
  retries: number;
  /** How long one request may wait for the provider in all, off the agent's clock. */
  maxWaitMs: number;
  requestTimeoutMs: number;
  maxOutputTokens?: number;
  /** Further request fields, such as `temperature` or `enable_thinking`. */
  body?: Record<string, unknown>;
  baseUrl?: string;
  price?: Price;
}

/** A picture would be refused by a model that reads text alone, so one is sent only where it is known to be safe. */
export function seesPictures(model: string, options: ModelOptions): boolean {
  const isKnownTo = /claude|gemini|gpt-(4o|4\.1|[5-9])|-vl\b/i.test(model);
  return options.seesPictures ?? (isKnownTo || options.observe.includes('screenshot'));
}

export const DEFAULT_MODEL_OPTIONS: Omit<ModelOptions, 'api'> = {
  observe: ['tree'],
  contextTokens: 128_000,
  retries: 4,
  maxWaitMs: 600_000,
  requestTimeoutMs: 180_000,
};
