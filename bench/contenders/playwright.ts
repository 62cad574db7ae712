import type { Locator, Page } from '@playwright/test';
import type { Agent } from '../../engine/agents/agent.ts';
import { settle } from '../../engine/browser/actions/settle.ts';
import { currentScript, type Move, noteTiming, timed } from '../notebook.ts';

/** Bare Playwright: the action, and its own AI snapshot. It waits in between only where the page is busy. */
export const playWithPlaywright: Agent['run'] = async (_, { tabs: { page } }) => {
  const { moves, answer } = currentScript();
  const observe = (): Promise<string> => page.ariaSnapshot({ mode: 'ai' });
  await observe();
  for (const [index, move] of moves.entries()) {
    const acting = await timed(() => perform(page, page.locator(move.xpath), move));
    const waitedMs = move.keepsPageBusy ? (await timed(() => settle(page))).ms : 0;
    const observing = await timed(observe);
    noteTiming({ step: index + 1, ms: acting.ms + waitedMs + observing.ms, waitedMs });
    await settle(page);
  }
  return { claim: 'success', answer };
};

export async function perform(page: Page, target: Locator, { action, args, targets }: Move): Promise<void> {
  const { text = '', key = '', option = '' } = args;
  if (action === 'fill') await target.fill(text);
  else if (action === 'select') await target.selectOption(option);
  else if (action === 'press') await (targets.target ? target : page.keyboard).press(key);
  else if (action === 'type') await target.pressSequentially(text);
  else await target.click();
}
