import type OpenAI from 'openai';
import { z } from 'zod';
import type { ActionResult } from '../../browser/actions/session.ts';
import { dataUrl } from '../model/protocol.ts';
import { readResponse } from '../model/responses.ts';
import { carryOut, type Desk, type Dialect } from './dialect.ts';

const At = { x: z.number(), y: z.number() };
const Keys = z
  .array(z.string())
  .nullish()
  .transform((keys) => keys ?? []);
const Action = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('click'),
    ...At,
    button: z.enum(['left', 'right', 'wheel', 'back', 'forward']).default('left'),
    keys: Keys,
  }),
  z.object({ type: z.literal('double_click'), ...At, keys: Keys }),
  z.object({ type: z.literal('move'), ...At }),
  z.object({ type: z.literal('drag'), path: z.array(z.object(At)).min(2).max(200) }),
  z.object({ type: z.literal('scroll'), ...At, scroll_x: z.number().default(0), scroll_y: z.number().default(0) }),
  z.object({ type: z.literal('keypress'), keys: z.array(z.string()).min(1) }),
  z.object({ type: z.literal('type'), text: z.string() }),
  z.object({ type: z.enum(['wait', 'screenshot']) }),
]);
const ComputerCall = z.object({
  type: z.literal('computer_call'),
  call_id: z.string(),
  action: z.unknown().optional(),
  actions: z.array(z.unknown()).nullish(),
  pending_safety_checks: z.array(z.looseObject({ id: z.string() })).nullish(),
});
const Stored = z.object({ id: z.string() });

export function openaiTool(type = 'computer', { width, height }: Desk['viewport']): OpenAI.Responses.Tool {
  return type === 'computer_use_preview'
    ? { type, display_width: width, display_height: height, environment: 'browser' }
    : { type: type as 'computer' };
}

/** OpenAI's computer tool, over Responses. The provider keeps the conversation. */
export function openai(desk: Desk, opening: string, screenshot: Buffer): Dialect {
  const { session, camera, client } = desk;
  const { computerTool, maxOutputTokens } = desk.connection.options;
  const tools = [openaiTool(computerTool, desk.viewport)];
  const first = { type: 'input_image', image_url: dataUrl(screenshot), detail: 'auto' } as const;
  let input: OpenAI.Responses.ResponseInput = [
    { role: 'user', content: [{ type: 'input_text', text: opening }, first] },
  ];
  let previous: string | undefined;
  let latest = { id: '', calls: [] as z.infer<typeof ComputerCall>[] };

  return {
    ask: () =>
      client.ask(
        'responses',
        { input, tools, truncation: 'auto', previous_response_id: previous, max_output_tokens: maxOutputTokens },
        (raw) => {
          const reply = readResponse(raw);
          const calls = reply.items.filter((item) => (item as { type?: string }).type === 'computer_call');
          latest = { ...Stored.parse(raw), calls: z.array(ComputerCall).parse(calls) };
          return { ...reply, hasCalls: calls.length > 0 };
        },
      ),

    // The conversation goes on from before the last reply, whose calls would each demand a result.
    tell: (text) => void input.push({ role: 'user', content: text }),

    async act() {
      const notes: string[] = [];
      [previous, input] = [latest.id, []];
      for (const call of latest.calls) {
        const actions = call.actions?.length ? call.actions : [call.action];
        for (const action of actions) {
          const { ok, text } = await carryOut(session, Action, action, (parsed) => perform(desk, parsed));
          if (ok) continue;
          notes.push(`An action failed, and those after it were not done: ${text}`);
          break;
        }
        const { image, note } = await camera.look();
        if (note) notes.push(note);
        input.push({
          type: 'computer_call_output',
          call_id: call.call_id,
          output: { type: 'computer_screenshot', image_url: dataUrl(image) },
          // The browser reaches mock sites alone, so there is nothing for a person to approve.
          ...(call.pending_safety_checks?.length && { acknowledged_safety_checks: call.pending_safety_checks }),
        });
      }
      if (notes.length > 0) input.push({ role: 'user', content: notes.join('\n') });
    },
  };
}

function perform({ session, gestures }: Desk, action: z.infer<typeof Action>): Promise<ActionResult> {
  switch (action.type) {
    case 'click':
      if (action.button === 'back' || action.button === 'forward')
        return session.act('back', { forward: action.button === 'forward' });
      return gestures.click(action, {
        button: action.button === 'wheel' ? 'middle' : action.button,
        held: action.keys,
      });
    case 'double_click':
      return gestures.click(action, { count: 2, held: action.keys });
    case 'move':
      return gestures.move(action);
    case 'drag':
      return gestures.drag(action.path);
    case 'scroll':
      return gestures.scroll(action, action.scroll_x, action.scroll_y);
    case 'keypress':
      // Letters come in capitals, as on the keys; Playwright would take them as shifted.
      return gestures.press(action.keys.map((key) => (key.length === 1 ? key.toLowerCase() : key)).join('+'));
    case 'type':
      return session.act('type', { text: action.text });
    default:
      return session.act(action.type, {});
  }
}
