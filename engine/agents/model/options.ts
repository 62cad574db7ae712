import type { ObservationFormat } from '../../browser/actions/observe.ts';
import type { Price } from './prices.ts';

export interface ModelOptions {
  /** Tool calls over Chat Completions or Responses, JSON replies for a model without tools, or a computer tool. */
  api: 'chat' | 'responses' | 'json' | 'openai-computer' | 'anthropic-computer';
  /** The computer tool's version, such as `computer_use_preview` or `computer_toolset_20260801`. */
  computerTool?: string;
  /** `grid` for a model that gives coordinates from 0 to 1000. */
  coordinates?: 'pixels' | 'grid';
  observe: ObservationFormat[];
  /** How many observations stay in the conversation, the current one included. */
  keepObservations: number;
  contextTokens: number;
  retries: number;
  requestTimeoutMs: number;
  maxOutputTokens?: number;
  /** Further request fields, such as `temperature` or `enable_thinking`. */
  body?: Record<string, unknown>;
  baseUrl?: string;
  price?: Price;
}

export const DEFAULT_MODEL_OPTIONS: ModelOptions = {
  api: 'chat',
  observe: ['tree'],
  keepObservations: 2,
  contextTokens: 128_000,
  retries: 4,
  requestTimeoutMs: 180_000,
};
