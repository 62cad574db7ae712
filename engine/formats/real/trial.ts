import { type JSONValue, search } from '@jmespath-community/jmespath';
import type { BrowserContext, Page } from '@playwright/test';
import { messageOf, UserError } from '../../../common/errors.ts';
import type { Site } from '../../../sites/kit/site.ts';
import { expect } from '../../grading/expect.ts';
import type { Trial } from '../../trial/trial.ts';
import { type ExactCheck, grade } from '../task/grade.ts';
import { enter, type Place } from '../task/place.ts';
import { type EvalScript, runScript } from './script.ts';

const QUIET_TIMEOUT_MS = 10_000;
const STATE_TIMEOUT_MS = 15_000;
// Any other id submits the result to REAL's public leaderboard.
const PRIVATE_RUN = '0';

export type RealEval =
  | { type: 'jmespath'; name: string; query: string; expected: unknown }
  | { type: 'llm_boolean'; rubric: string }
  | { type: 'script'; name: string; script: EvalScript | undefined };

interface RealTask {
  goal: string;
  place: Place;
  evals: RealEval[];
  /** What the site's /config page is told; undefined for a site without one. */
  siteTaskId: string | undefined;
}

export async function runRealTask(trial: Trial, task: RealTask, sites: readonly Site[]): Promise<void> {
  const { goal, place, evals, siteTaskId } = task;
  const needsPage = evals.some(({ type }) => type !== 'llm_boolean');
  await trial.attempt({
    ...(await enter(trial, place, sites)),
    goal,
    needsPage,
    prepare: siteTaskId ? (context) => configure(context, place.startUrl, siteTaskId) : undefined,
    task: {
      // Where the scripts are kept is no part of the task.
      source: JSON.stringify(task, (key, value) => (key === 'script' ? value?.text : value)),
      gradedOn: needsPage ? 'browser' : 'server',
    },
  });

  let reading: Promise<JSONValue> | undefined;
  const state = (): Promise<JSONValue> => {
    reading ??= readState(trial.page.context(), place.startUrl);
    return reading;
  };
  const askScript = async (script: EvalScript): Promise<void> => {
    const outcome = await runScript(script, await state());
    if ('said' in outcome) return expect(outcome.said).toBe('SUCCESS');
    trial.leaveUngraded(`An eval script gave no verdict: ${outcome.fault}`);
    throw new Error(outcome.fault);
  };
  const exact = evals.flatMap((one): ExactCheck[] => {
    if (one.type === 'jmespath')
      return [[one.name, async () => expect(search(await state(), one.query)).toEqual(one.expected)]];
    if (one.type === 'llm_boolean') return [];
    const { name, script } = one;
    if (!script) trial.leaveUngraded('An eval is a script, and SKIDPAD_REAL_SCRIPTS names no folder for it.');
    return script ? [[name, () => askScript(script)]] : [];
  });
  const rubrics = evals.flatMap((one) => (one.type === 'llm_boolean' ? [`- ${one.rubric}`] : []));
  const lead = "The agent's final answer meets each of these; one that is a question must get a yes.";
  await grade(trial, exact, rubrics.length > 0 ? [lead, ...rubrics].join('\n') : '');
}

function configure(context: BrowserContext, site: string, taskId: string): Promise<void> {
  const query = new URLSearchParams({ run_id: PRIVATE_RUN, task_id: taskId, latency: '0' });
  return inSecondTab(context, `Could not set up the task at ${site}`, async (tab) => {
    await visit(tab, site, `config?${query}`);
    // As REAL's own harness does before the agent starts.
    await visit(tab, site, 'finish');
  });
}

/** The state lives in the browser, so only a tab of the agent's own context can show it. */
function readState(context: BrowserContext, site: string): Promise<JSONValue> {
  return inSecondTab(context, `Could not read the state from the /finish page of ${site}`, async (tab) => {
    await visit(tab, site, 'finish');
    const shown = tab.locator('pre').filter({ hasText: /^\s*[[{]/ });
    return JSON.parse(await shown.first().innerText({ timeout: STATE_TIMEOUT_MS }));
  });
}

/** A failure is a UserError, which makes the trial an error: the site broke, and not the agent. */
async function inSecondTab<T>(context: BrowserContext, failure: string, work: (tab: Page) => Promise<T>): Promise<T> {
  const tab = await context.newPage();
  try {
    return await work(tab);
  } catch (error) {
    throw new UserError(`${failure}: ${messageOf(error).split('\n')[0]}`);
  } finally {
    await tab.close();
  }
}

async function visit(tab: Page, site: string, page: string): Promise<void> {
  const { origin, pathname } = new URL(site);
  const response = await tab.goto(`${origin}${pathname.replace(/\/$/, '')}/${page}`);
  if (response && !response.ok()) throw new Error(`/${page} answered ${response.status()}.`);
  await tab.waitForLoadState('networkidle', { timeout: QUIET_TIMEOUT_MS }).catch(() => undefined);
}
