// The replies of stand-in endpoints, in the types of the makers' own SDKs. `tsc` checks this file.
import type Anthropic from '@anthropic-ai/sdk';
import type OpenAI from 'openai';

type Counts = Omit<OpenAI.CompletionUsage, 'total_tokens'> & { total_tokens?: number };
type Choice = OpenAI.ChatCompletion.Choice;

const USAGE: Counts = { prompt_tokens: 1000, completion_tokens: 100 };
const newId = (): string => `call_${Math.random().toString(36).slice(2)}`;

/** A reply of Chat Completions. A `usage` of null is left out. */
export function completion(
  message: Partial<OpenAI.ChatCompletionMessage>,
  usage: Counts | null = USAGE,
  ending: Choice['finish_reason'] = message.tool_calls?.length ? 'tool_calls' : 'stop',
): OpenAI.ChatCompletion {
  const whole: Choice['message'] = { role: 'assistant', content: null, refusal: null, ...message };
  return {
    ...{ id: 'completion', object: 'chat.completion', created: 0, model: 'stand-in' },
    choices: [{ index: 0, finish_reason: ending, logprobs: null, message: whole }],
    ...(usage && { usage: { total_tokens: usage.prompt_tokens + usage.completion_tokens, ...usage } }),
  };
}

export function toolCall(name: string, args: unknown, id = newId()): OpenAI.ChatCompletionMessageFunctionToolCall {
  return {
    id,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  };
}

export function calling(name: string, args: unknown, usage: Counts | null = USAGE): OpenAI.ChatCompletion {
  return completion({ tool_calls: [toolCall(name, args)] }, usage);
}

type Output = OpenAI.Responses.ResponseOutputItem;
type Incomplete = OpenAI.Responses.Response.IncompleteDetails['reason'];

/** Replies of the Responses API, and their parts. */
export const responses = {
  reply: (
    output: Output[],
    { id = 'response', incomplete = undefined as Incomplete } = {},
  ): OpenAI.Responses.Response => ({
    ...{ id, object: 'response', created_at: 0, model: 'stand-in', output, output_text: '', error: null },
    ...{ instructions: null, metadata: null, temperature: null, top_p: null },
    ...{ parallel_tool_calls: true, tool_choice: 'auto', tools: [] },
    status: incomplete ? 'incomplete' : 'completed',
    incomplete_details: incomplete ? { reason: incomplete } : null,
    usage: {
      ...{ input_tokens: 1000, output_tokens: 100, total_tokens: 1100 },
      input_tokens_details: { cached_tokens: 400, cache_write_tokens: 0 },
      output_tokens_details: { reasoning_tokens: 60 },
    },
  }),
  reasoning: (sealed: string): Output => ({ type: 'reasoning', id: sealed, encrypted_content: sealed, summary: [] }),
  call: (name: string, args: object): Output => ({
    type: 'function_call',
    call_id: name,
    name,
    arguments: JSON.stringify(args),
  }),
  text: (text: string): Output => said({ type: 'output_text', text, annotations: [] }),
  refusal: (refusal: string): Output => said({ type: 'refusal', refusal }),
  computer: (id: string, fields: Partial<OpenAI.Responses.ResponseComputerToolCall>): Output => ({
    ...{ type: 'computer_call', id, call_id: id, status: 'completed', pending_safety_checks: [] },
    ...fields,
  }),
};

function said(part: OpenAI.Responses.ResponseOutputMessage['content'][number]): Output {
  return { type: 'message', id: 'message', role: 'assistant', status: 'completed', content: [part] };
}

type Block = Anthropic.ContentBlock;

/** Replies of Anthropic's Messages API, and their parts. */
export const claude = {
  reply: (content: Block[], stop?: Anthropic.StopReason): Anthropic.Message => ({
    ...{ id: 'message', type: 'message', role: 'assistant', model: 'stand-in', content },
    ...{ container: null, diagnostics: null, stop_details: null, stop_sequence: null },
    stop_reason: stop ?? (content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn'),
    usage: {
      ...{ input_tokens: 10, output_tokens: 1, cache_read_input_tokens: 5, cache_creation_input_tokens: 2 },
      ...{ cache_creation: null, inference_geo: null, output_tokens_details: null },
      ...{ server_tool_use: null, service_tier: 'standard', speed: null },
    },
  }),
  thinking: (signature: string): Block => ({ type: 'thinking', thinking: 'Hmm.', signature }),
  text: (text: string): Block => ({ type: 'text', text, citations: null }),
  call: (name: string, input: object, toolset?: 'computer' | 'browser'): Block => ({
    ...{ type: 'tool_use', id: newId(), name, input, caller: { type: 'direct' } },
    ...(toolset && { toolset_name: toolset }),
  }),
};
