import { setTimeout as sleep } from 'node:timers/promises';
import type Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { playwrightChord } from '../../browser/actions/keyboard.ts';
import type { ActionResult } from '../../browser/actions/session.ts';
import { carryOut, type Desk } from './dialect.ts';

const PIXELS_PER_WHEEL_CLICK = 100;
export const CLICKS = {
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

export interface ToolOutcome {
  ok: boolean;
  content: Anthropic.Beta.BetaToolResultBlockParam['content'];
}

/** Carries out one call of Anthropic's computer tool. */
export function useComputer(desk: Desk, input: unknown): Promise<ActionResult> {
  return carryOut(desk.session, Action, input, (call) => perform(desk, call));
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
