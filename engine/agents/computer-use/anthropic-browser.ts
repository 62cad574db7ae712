import { basename } from 'node:path';
import type Anthropic from '@anthropic-ai/sdk';
import type { Page } from '@playwright/test';
import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import type { ActionResult } from '../../browser/actions/session.ts';
import { imageBlock } from '../model/messages.ts';
import { CLICKS, type ToolOutcome, useComputer } from './anthropic-actions.ts';
import { carryOut, type Desk } from './dialect.ts';

const MAX_TEXT_CHARACTERS = 50_000;
const DEFAULT_WHEEL_CLICKS = 3;
/** The API takes the browser's state as the whole result of these. */
const TAB_MEMBERS = ['list_tabs', 'new_tab', 'switch_tab', 'close_tab'];

/** `find` would need a second model. The other three would show an agent what no person at the page sees. */
export const BROWSER_MEMBERS: Anthropic.Beta.BetaBrowserToolsetConfigs = {
  ...{ find: { enabled: false }, javascript_exec: { enabled: false } },
  ...{ read_console: { enabled: false }, read_network: { enabled: false } },
  file_upload: { enabled: true },
};

const Ref = z.object({ ref: z.string() }).transform(({ ref }) => ref);
const Point = z.object({ x: z.number(), y: z.number() });
const Member = z.discriminatedUnion('action', [
  z.object({ action: z.literal('navigate'), url: z.string() }),
  z.object({ action: z.enum(['list_tabs', 'new_tab', 'read_page', 'get_page_text']) }),
  z.object({ action: z.enum(['switch_tab', 'close_tab']), tab_id: z.string() }),
  z.object({ action: z.literal('form_input'), target: Ref, value: z.union([z.string(), z.number(), z.boolean()]) }),
  z.object({ action: z.literal('file_upload'), target: Ref, paths: z.array(z.string()) }),
  z.object({ action: z.enum(['scroll_to', 'hover', 'mouse_move']), target: z.union([Ref, Point]) }),
  z.object({
    action: z.enum(['left_click', 'right_click', 'middle_click', 'double_click', 'triple_click']),
    target: z.union([Ref, Point]),
    modifiers: z.string().nullish(),
  }),
  z.object({ action: z.literal('left_click_drag'), from: Point, target: Point }),
  z.object({ action: z.enum(['left_mouse_down', 'left_mouse_up']), target: Point }),
  z.looseObject({ action: z.literal('scroll'), target: Point }),
  z.looseObject({ action: z.literal('key'), text: z.string() }),
  z.looseObject({ action: z.enum(['type', 'hold_key', 'wait', 'screenshot', 'zoom']) }),
]);

/** Anthropic's browser toolset, on our actions. Its refs are those of our tree. */
export class BrowserToolset {
  readonly #desk: Desk;
  /** A tab's id is its place here, which stays when another is closed. */
  readonly #known: Page[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#known.push(...desk.session.tabs.all);
  }

  async use(action: string, input: Record<string, unknown>): Promise<ToolOutcome> {
    const { session, camera } = this.#desk;
    const isAboutTabs = TAB_MEMBERS.includes(action);
    const isElsewhere = !isAboutTabs && input.tab_id && input.tab_id !== this.#idOf(session.tabs.page);
    const switched = isElsewhere ? await this.#onTab('switch', input.tab_id) : undefined;
    const { ok, text, image } =
      switched?.ok === false
        ? switched
        : await carryOut(session, Member, { ...input, action }, (call) => this.#perform(call));
    if (!ok) return { ok, content: [{ type: 'text', text }] };

    const state = await this.#state();
    if (action === 'new_tab') state.state_changes = [{ type: 'tab_opened', tab_id: this.#idOf(session.tabs.page) }];
    if (isAboutTabs) return { ok, content: [state] };
    const note = session.tabs.dialog && (await camera.look()).note;
    const said = { type: 'text', text: note ?? (clip(text, MAX_TEXT_CHARACTERS) || '(no text)') } as const;
    return { ok, content: [image ? imageBlock(image) : said, state] };
  }

  async #perform(call: z.infer<typeof Member>): Promise<ActionResult> {
    const { session, gestures } = this.#desk;
    switch (call.action) {
      case 'navigate':
        if (/^(back|forward)$/.test(call.url)) return session.act('back', { forward: call.url === 'forward' });
        if (call.url === 'reload') return gestures.raw('reload', {}, (page) => page.reload());
        return session.act('navigate', { url: call.url });
      case 'list_tabs':
      case 'new_tab':
        return session.act('tabs', { operation: call.action === 'new_tab' ? 'new' : 'list' });
      case 'switch_tab':
      case 'close_tab':
        return this.#onTab(call.action === 'switch_tab' ? 'switch' : 'close', call.tab_id);
      case 'read_page':
        return session.act('inspect', {});
      case 'get_page_text':
        return session.perform('extract', {}, async ({ tabs }) => ({ text: await tabs.page.innerText('body') }));
      case 'form_input':
        return this.#set(call.target, call.value);
      case 'file_upload':
        return session.act('upload', { target: call.target, files: call.paths.map((path) => basename(path)) });
      case 'scroll_to':
        return session.act('scroll', { target: call.target });
      case 'hover':
      case 'mouse_move':
        return session.act('hover', { target: call.target });
      case 'left_click':
      case 'right_click':
      case 'middle_click':
      case 'double_click':
      case 'triple_click':
        return gestures.click(call.target, {
          ...CLICKS[call.action],
          held: call.modifiers?.split('+').filter(Boolean),
        });
      case 'left_click_drag':
        return gestures.drag([call.from, call.target]);
      case 'left_mouse_down':
      case 'left_mouse_up':
        return gestures.raw(call.action.replace('left_', ''), call.target, async ({ mouse }) => {
          await mouse.move(call.target.x, call.target.y);
          await (call.action === 'left_mouse_down' ? mouse.down() : mouse.up());
        });
      case 'scroll': {
        const amount = call.scroll_amount ?? DEFAULT_WHEEL_CLICKS;
        return useComputer(this.#desk, { ...call, coordinate: [call.target.x, call.target.y], scroll_amount: amount });
      }
      case 'key': {
        const [first, ...rest] = call.text.split(' ').filter(Boolean);
        let result = await useComputer(this.#desk, { ...call, text: first ?? 'Space' });
        for (const text of rest) if (result.ok) result = await useComputer(this.#desk, { ...call, text });
        return result;
      }
      default:
        return useComputer(this.#desk, call);
    }
  }

  /** One member stands for ticking, choosing and filling. A ref that is gone fails in the action, which says so. */
  async #set(target: string, value: string | number | boolean): Promise<ActionResult> {
    const { session } = this.#desk;
    const element = session.tabs.dialog ? undefined : await session.tabs.locate(target).catch(() => undefined);
    if (typeof value === 'boolean') {
      const isAlreadySo = (await element?.isChecked().catch(() => undefined)) === value;
      return session.act(isAlreadySo ? 'hover' : 'click', { target });
    }
    const isMenu = await element?.evaluate((node) => node.nodeName === 'SELECT').catch(() => false);
    return isMenu ? session.act('select', { target, option: value }) : session.act('fill', { target, text: value });
  }

  #onTab(operation: 'switch' | 'close', id: unknown): Promise<ActionResult> {
    const { session } = this.#desk;
    const ids = session.tabs.all.map((page) => this.#idOf(page));
    const index = ids.indexOf(String(id));
    return index < 0
      ? session.reject('tabs', { operation, id }, `There is no tab ${id}. The tabs are: ${ids.join(', ')}.`)
      : session.act('tabs', { operation, index });
  }

  #idOf(page: Page): string {
    if (!this.#known.includes(page)) this.#known.push(page);
    return `tab_${this.#known.indexOf(page) + 1}`;
  }

  async #state(): Promise<Anthropic.Beta.BetaBrowserStateBlockParam> {
    const { tabs } = this.#desk.session;
    const entries = tabs.all.map(async (page) => ({
      tab_id: this.#idOf(page),
      // A dialog blocks its page from telling its title.
      title: tabs.dialog ? '' : clip((await page.title().catch(() => '')).replace(/\s+/g, ' '), 200),
      url: clip(page.url(), 2000),
      ...(page === tabs.page && { active: true }),
    }));
    return { type: 'browser_state', tabs: await Promise.all(entries) };
  }
}
