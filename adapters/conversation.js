import OpenAI from 'openai';
import { model, say, setup } from './protocol.js';

/**
 * @typedef {{ name: string, description?: string, parameters: Record<string, unknown> }} ToolSchema
 * @typedef {{ text: string, images?: string[] }} Content An image is a data URL.
 * @typedef {{ id: string, name: string, arguments: string }} Call
 * @typedef {{ text: string, calls: Call[], isWhole: boolean }} Reply A reply that was cut off or refused is not whole.
 * @typedef {{ tools?: ToolSchema[], format?: { name: string, schema: Record<string, unknown> } }} Demands
 * @typedef {object} Conversation
 * @property {(content: Content) => void} tell
 * @property {(call: Call, text: string) => (text: string) => void} answer Gives the way to rewrite that answer.
 * @property {() => Promise<Reply>} ask
 */

/**
 * A conversation with the project's model, which reports the usage of each call.
 * @param {string} instructions
 * @param {Demands} demands
 * @returns {Conversation}
 */
export function converse(instructions, demands) {
  const client = new OpenAI({ maxRetries: 6 });
  return (setup.api === 'responses' ? overResponses : overChat)(client, instructions, demands);
}

/** @type {(client: OpenAI, instructions: string, demands: Demands) => Conversation} */
function overChat(client, instructions, { tools, format }) {
  /** @type {OpenAI.ChatCompletionMessageParam[]} */
  const messages = [{ role: 'system', content: instructions }];
  return {
    tell({ text, images = [] }) {
      const pictures = images.map((url) => /** @type {const} */ ({ type: 'image_url', image_url: { url } }));
      messages.push({ role: 'user', content: images.length > 0 ? [{ type: 'text', text }, ...pictures] : text });
    },
    answer({ id }, content) {
      const message = /** @type {const} */ ({ role: 'tool', tool_call_id: id, content });
      messages.push(message);
      return (text) => Object.assign(message, { content: text });
    },
    async ask() {
      const { choices, usage } = await client.chat.completions.create({
        ...{ model, messages },
        tools: tools?.map((tool) => ({ type: 'function', function: tool })),
        response_format: format && { type: 'json_schema', json_schema: format },
      });
      const cached = usage?.prompt_tokens_details?.cached_tokens ?? 0;
      if (usage) say({ type: 'usage', input: usage.prompt_tokens, output: usage.completion_tokens, cached });
      const { message, finish_reason: ending = '' } = choices[0] ?? {};
      if (message) messages.push(message);
      return {
        text: message?.content ?? message?.refusal ?? '',
        calls: (message?.tool_calls ?? []).flatMap((call) =>
          'function' in call ? { id: call.id, ...call.function } : [],
        ),
        isWhole: !message?.refusal && !/^(length|content_filter)$/.test(ending),
      };
    },
  };
}

/** @type {(client: OpenAI, instructions: string, demands: Demands) => Conversation} */
function overResponses(client, instructions, { tools, format }) {
  /** @type {OpenAI.Responses.ResponseInputItem[]} */
  const input = [];
  return {
    tell({ text, images = [] }) {
      const pictures = images.map(
        (url) => /** @type {const} */ ({ type: 'input_image', image_url: url, detail: 'auto' }),
      );
      input.push({ role: 'user', content: [{ type: 'input_text', text }, ...pictures] });
    },
    answer({ id }, output) {
      const item = /** @type {const} */ ({ type: 'function_call_output', call_id: id, output });
      input.push(item);
      return (text) => Object.assign(item, { output: text });
    },
    async ask() {
      const { output, output_text, status, usage } = await client.responses.create({
        ...{ model, instructions, input, store: false, include: ['reasoning.encrypted_content'] },
        tools: tools?.map((tool) => ({ type: 'function', strict: false, ...tool })),
        text: format && { format: { type: 'json_schema', strict: false, ...format } },
      });
      const cached = usage?.input_tokens_details?.cached_tokens ?? 0;
      if (usage) say({ type: 'usage', input: usage.input_tokens, output: usage.output_tokens, cached });
      input.push(.../** @type {OpenAI.Responses.ResponseInputItem[]} */ (output));
      const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
      const refusal = parts.find((part) => part.type === 'refusal')?.refusal;
      return {
        text: refusal ?? output_text,
        calls: output.flatMap((item) => (item.type === 'function_call' ? { ...item, id: item.call_id } : [])),
        isWhole: refusal === undefined && status === 'completed',
      };
    },
  };
}
