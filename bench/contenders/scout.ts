import type { Page } from '@playwright/test';
import type { Agent } from '../../engine/agents/agent.ts';
import type { Session } from '../../engine/browser/actions/session.ts';
import { refsOf } from '../../engine/trial/controls/replay.ts';
import { RunFolder } from '../../store/run-folder.ts';
import type { Step } from '../../store/schema.ts';
import { benchPath, currentScenario, type Move, note } from '../notebook.ts';
import { takeStep } from './skidpad.ts';

export const RECORDING = 'recording';

/** Replays a reference, and writes the script that every contender then follows. */
export const scout: Agent['run'] = async (_, session) => {
  const scenario = currentScenario();
  const id = { project: 'reference', scenario, seed: 0, repeat: 0, hazard: null };
  const recorded = new RunFolder(benchPath(RECORDING)).readTrial(id);
  const moves: Move[] = [];
  await session.observe(['tree']);
  for (const step of recorded?.steps.slice(0, -1) ?? []) {
    const whereabouts = await whereaboutsOf(step, session);
    await takeStep(step, session);
    const keepsPageBusy = Boolean(session.steps.at(-1)?.waitedMs);
    moves.push({ ...step, args: step.args as Move['args'], ...whereabouts, keepsPageBusy });
  }
  note('scripts', { scenario, moves, answer: recorded?.row.answer });
  return { claim: 'success', answer: recorded?.row.answer };
};

async function whereaboutsOf({ targets }: Step, session: Session): Promise<Pick<Move, 'xpath' | 'byRole'>> {
  const { page } = session.tabs;
  const { target: ref } = refsOf(targets, session);
  if (!ref || !targets.target) return { xpath: await page.locator(':focus').evaluate(xpathOf) };
  const xpath = await (await session.tabs.locate(ref)).evaluate(xpathOf);
  const { role, name } = targets.target;
  const alike = await byRole(page, { role, name }).all();
  const nth = (await Promise.all(alike.map((one) => one.evaluate(xpathOf)))).indexOf(xpath);
  return { xpath, byRole: nth < 0 ? undefined : { role, name, nth } };
}

export function byRole(page: Page, { role, name }: { role: string; name: string }): ReturnType<Page['getByRole']> {
  return page.getByRole(role as Parameters<Page['getByRole']>[0], { name, exact: true });
}

function xpathOf(element: Element): string {
  let path = '';
  for (let node = element; node.parentElement; node = node.parentElement)
    path = `/*[${[...node.parentElement.children].indexOf(node) + 1}]${path}`;
  return `xpath=/*${path}`;
}
