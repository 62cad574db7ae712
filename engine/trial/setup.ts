import type { TestInfo } from '@playwright/test';
import type { TrialId } from '../../store/schema.ts';
import type { Settings } from '../../store/settings.ts';
import type { Agent } from '../agents/agent.ts';
import type { Venue } from '../browser/trial-browser.ts';
import type { Budget } from './budget.ts';
import type { ControlName } from './controls/controls.ts';
import type { Safeguards } from './safeguards/options.ts';

/** What the fixture knows of a trial before its spec runs. */
export interface TrialSetup {
  id: TrialId;
  agent: Agent | ControlName;
  projectBudget: Partial<Budget>;
  projectSafeguards: Safeguards;
  settings: Settings;
  venue: Venue;
  testInfo: TestInfo;
}
