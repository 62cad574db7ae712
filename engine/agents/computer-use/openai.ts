import { z } from 'zod';
import type { ActionResult } from '../../browser/actions/session.ts';
import { taskPrompt } from '../model/prompt.ts';
import { dataUrl, readTokens } from '../model/protocol.ts';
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
const Item = z.looseObject({
  type: z.string(),
  actions: z.array(z.unknown()).nullish(),
  pending_safety_checks: z.array(z.unknown()).nullish(),
  content: z.array(z.looseObject({ text: z.string().optional() })).nullish(),
});
const Reply = z.object({ id: z.string(), output: z.array(Item), usage: z.unknown().optional() });

/** OpenAI's computer tool, over Responses. The provider keeps the conversation. */
export const openai: Dialect = async (desk) => {
  const { task, session, camera, viewport, tool = 'computer' } = desk;
  const sized = { display_width: viewport.width, display_height: viewport.height, environment: 'browser' };
  const tools = [{ type: tool, ...(tool === 'computer_use_preview' && sized) }];
  const opening = taskPrompt(task);
  const first = { type: 'input_image', image_url: dataUrl((await camera.look()).image), detail: 'auto' };
  let input: object[] = [{ role: 'user', content: [{ type: 'input_text', text: opening }, first] }];
  let previous: string | undefined;
  session.messages.push({ role: 'user', content: opening });

  for (;;) {
    const body = { input, tools, truncation: 'auto', previous_response_id: previous };
    const { id, output } = await desk.ask('/responses', body, Reply, ({ usage }) =>
      readTokens(usage, 'input', 'output'),
    );
    session.messages.push(...output);
    const calls = output.filter(({ type }) => type === 'computer_call');
    if (calls.length === 0)
      return output
        .flatMap(({ type, content }) => (type === 'message' ? (content ?? []) : []))
        .map(({ text }) => text ?? '')
        .join('');

    const notes: string[] = [];
    [previous, input] = [id, []];
    for (const call of calls) {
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
  }
};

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
