import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Tokens } from '../../../store/schema.ts';
import { playwrightChord } from '../../browser/actions/keyboard.ts';
import type { ActionResult } from '../../browser/actions/session.ts';
import { taskPrompt } from '../model/prompt.ts';
import { carryOut, type Desk, type Dialect, KEPT_SCREENSHOTS } from './dialect.ts';

const PIXELS_PER_WHEEL_CLICK = 100;
const BETAS: Record<string, string> = {
  computer_20251124: 'computer-use-2025-11-24',
  computer_20250124: 'computer-use-2025-01-24',
};
const CLICKS = {
  left_click: {},
  right_click: { button: 'right' },
  middle_click: { button: 'middle' },
  double_click: { count: 2 },
  triple_click: { count: 3 },
};

const Coordinate = z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }));
const Seconds = z.number().min(0).max(30);
const Action = z.discriminatedUnion('action', [
  z.object({
    action: z.enum(['left_click', 'right_click', 'middle_click', 'double_click', 'triple_click']),
    coordinate: Coordinate.nullish(),
    text: z.string().nullish(),
  }),
  z.object({ action: z.literal('mouse_move'), coordinate: Coordinate }),
  z.object({ action: z.literal('left_click_drag'), start_coordinate: Coordinate, coordinate: Coordinate }),
  z.object({
    action: z.literal('scroll'),
    coordinate: Coordinate.nullish(),
    scroll_direction: z.enum(['up', 'down', 'left', 'right']),
    scroll_amount: z.number(),
  }),
  z.object({ action: z.literal('type'), text: z.string() }),
  z.object({ action: z.literal('key'), text: z.string(), repeat: z.int().min(1).max(100).nullish() }),
  z.object({ action: z.literal('hold_key'), text: z.string(), duration: Seconds }),
  z.object({ action: z.literal('wait'), duration: Seconds }),
  z.object({ action: z.literal('zoom'), region: z.tuple([z.number(), z.number(), z.number(), z.number()]) }),
  z.object({ action: z.enum(['left_mouse_down', 'left_mouse_up', 'cursor_position', 'screenshot']) }),
]);
const Count = z
  .number()
  .nullish()
  .transform((count) => count ?? 0);
const Reply = z.object({
  content: z.array(
    z.looseObject({
      type: z.string(),
      text: z.string().optional(),
      input: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_read_input_tokens: Count,
      cache_creation_input_tokens: Count,
    })
    .nullish()
    .catch(null),
});

/** Anthropic's computer tool, over its own Messages API. */
export const anthropic: Dialect = async (desk, apiKey) => {
  const { task, session, camera, viewport, tool = 'computer_20251124' } = desk;
  const isToolset = tool.startsWith('computer_toolset');
  const tools = [
    isToolset
      ? { type: tool }
      : { type: tool, name: 'computer', display_width_px: viewport.width, display_height_px: viewport.height },
  ];
  const headers = {
    'x-api-key': apiKey ?? 'none',
    'anthropic-version': '2023-06-01',
    ...(BETAS[tool] && { 'anthropic-beta': BETAS[tool] }),
  };

  const pictures: Record<string, unknown>[] = [];
  const picture = (jpeg: Buffer): object => {
    const block = {
      type: 'image',
      source: { type: 'base64', media_type: 'image/jpeg', data: jpeg.toString('base64') },
    };
    const stale = pictures.push(block) > KEPT_SCREENSHOTS ? pictures.shift() : undefined;
    if (stale) Object.assign(stale, { type: 'text', text: '(an earlier screenshot)', source: undefined });
    return block;
  };
  const opening = taskPrompt(task);
  const messages: object[] = [
    { role: 'user', content: [{ type: 'text', text: opening }, picture((await camera.look()).image)] },
  ];
  session.messages.push({ role: 'user', content: opening });

  for (;;) {
    const { content } = await desk.ask('/messages', { max_tokens: 4096, tools, messages }, Reply, tokensOf, headers);
    messages.push({ role: 'assistant', content });
    session.messages.push({ role: 'assistant', content });
    const calls = content.filter(({ type }) => type === 'tool_use');
    if (calls.length === 0) return content.map(({ type, text }) => (type === 'text' ? text : '')).join('');

    const results: object[] = [];
    let hasFailed = false;
    for (const { id, name, input } of calls) {
      const raw = isToolset ? { ...input, action: name } : input;
      const result: ActionResult = hasFailed
        ? { ok: false, text: 'Not done, since an earlier call failed.' }
        : await carryOut(session, Action, raw, (parsed) => perform(desk, parsed));
      hasFailed = !result.ok;
      const seen = result.ok ? await camera.look() : undefined;
      results.push({
        type: 'tool_result',
        tool_use_id: id,
        ...(isToolset && { toolset_name: 'computer' }),
        is_error: !result.ok,
        content: [
          { type: 'text', text: seen?.note ?? result.text },
          ...(seen ? [picture(result.image ?? seen.image)] : []),
        ],
      });
    }
    messages.push({ role: 'user', content: results });
  }
};

/** Here the input count leaves out what was read from the cache or written to it. */
function tokensOf({ usage }: z.infer<typeof Reply>): Tokens | null {
  if (!usage) return null;
  const {
    input_tokens: fresh,
    output_tokens: output,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: cacheCreation,
  } = usage;
  return { input: fresh + cached + cacheCreation, output, cached, cacheCreation, reasoning: 0 };
}

function perform({ session, gestures }: Desk, call: z.infer<typeof Action>): Promise<ActionResult> {
  switch (call.action) {
    case 'mouse_move':
      return gestures.move(call.coordinate);
    case 'left_click_drag':
      return gestures.drag([call.start_coordinate, call.coordinate]);
    case 'left_mouse_down':
      return gestures.raw('mouse_down', gestures.pointer, ({ mouse }) => mouse.down());
    case 'left_mouse_up':
      return gestures.raw('mouse_up', gestures.pointer, ({ mouse }) => mouse.up());
    case 'scroll': {
      const [dx, dy] = ({ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const)[call.scroll_direction];
      const pixels = call.scroll_amount * PIXELS_PER_WHEEL_CLICK;
      return gestures.scroll(call.coordinate ?? undefined, dx * pixels, dy * pixels);
    }
    case 'type':
      return session.act('type', { text: call.text });
    case 'key':
      return gestures.press(call.text, call.repeat ?? 1);
    case 'hold_key':
      return gestures.raw('hold_key', call, async ({ keyboard }) => {
        const keys = playwrightChord(call.text).split(/(?<=.)\+/);
        for (const key of keys) await keyboard.down(key);
        await sleep(call.duration * 1000, undefined, { signal: session.signal });
        for (const key of keys.reverse()) await keyboard.up(key);
      });
    case 'wait':
      return session.act('wait', { seconds: call.duration });
    case 'zoom':
      return session.perform('zoom', call, async ({ tabs }) => {
        const [x, y, right, bottom] = call.region;
        return {
          image: await tabs.page.screenshot({
            type: 'jpeg',
            quality: 95,
            clip: { x, y, width: right - x, height: bottom - y },
          }),
        };
      });
    case 'cursor_position':
      return session.perform('cursor_position', {}, async () => ({
        text: `X=${gestures.pointer.x}, Y=${gestures.pointer.y}`,
      }));
    case 'screenshot':
      return session.act('screenshot', {});
    default:
      return gestures.click(call.coordinate ?? undefined, {
        ...CLICKS[call.action],
        held: call.text?.split('+').filter(Boolean),
      });
  }
}
