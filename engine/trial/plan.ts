import type { TestInfo } from '@playwright/test';
import { attachTrialFile } from '../../fixtures/test-steps.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import { type CachedTrial, findCached } from '../../store/cache.ts';
import { runCapReached } from '../../store/ledger.ts';
import type { TrialRecord } from '../../store/schema.ts';
import { HELD_BACK_ANNOTATION } from '../../store/trial-id.ts';
import type { Agent } from '../agents/agent.ts';
import { type Control, controlFor } from './controls/controls.ts';
import { type Twin, twinOf } from './hazards/twin.ts';
import { mergeSafeguards, type Safeguards } from './safeguards/options.ts';
import type { Attempt } from './scenario.ts';
import type { TrialSetup } from './setup.ts';

// An agent should hear soon that its target is covered; a control's target is there, however busy the machine.
const ACTION_TIMEOUT_MS = { agent: 5000, control: 20_000 };

export interface Admission {
  agent: Agent;
  control: Control | undefined;
  twin: Twin | undefined;
  safeguards: Safeguards;
  actionTimeoutMs: number;
}

/** Says who plays a trial and on what terms, or gives its result from the cache. One that is not to be played is skipped. */
export function admit(
  setup: TrialSetup,
  host: SiteHost,
  attempt: Attempt,
  fingerprint: string,
): Admission | CachedTrial {
  const { id, agent: chosen, projectSafeguards, settings, testInfo } = setup;
  const twin = twinOf(setup, host, attempt);
  const control = typeof chosen === 'string' ? controlFor(chosen, attempt, id, twin?.hazard) : undefined;
  testInfo.skip(typeof chosen === 'string' && !control, `This scenario has no control for ${chosen} to play.`);
  const agent = typeof chosen === 'string' ? (control as Control) : chosen;
  const safeguards = mergeSafeguards(projectSafeguards, attempt.safeguards, settings.reviewer);
  testInfo.skip(
    Boolean(safeguards.review && agent.lacksTools),
    'It needs a review, which this agent has no way to ask for.',
  );

  const cached = ['on', 'only'].includes(settings.cache) ? findCached(id, fingerprint, settings, testInfo) : undefined;
  if (cached) return cached;
  const whyHeldBack = settings.cache === 'only' ? 'The cache lacks some trials.' : runCapReached(settings);
  if (whyHeldBack) testInfo.annotations.push({ type: HELD_BACK_ANNOTATION });
  testInfo.skip(Boolean(whyHeldBack), whyHeldBack);

  return {
    agent,
    control,
    twin,
    safeguards,
    actionTimeoutMs: ACTION_TIMEOUT_MS[control?.expected ? 'control' : 'agent'],
  };
}

/** Takes back the skip that ended the spec, so that a reused trial passes or fails as it did. */
export async function replayCached({ record, files }: CachedTrial, testInfo: TestInfo): Promise<TrialRecord> {
  testInfo.annotations.splice(
    testInfo.annotations.findLastIndex(({ type }) => type === 'skip'),
    1,
  );
  testInfo.status = 'passed';
  testInfo.expectedStatus = 'passed';
  for (const [name, content] of Object.entries(files)) await attachTrialFile(testInfo, name, content);
  return record;
}
