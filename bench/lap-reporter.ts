import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import { scenarioOfTest } from '../store/scenario-name.ts';
import { countTrial } from './holdings.ts';
import { note } from './notebook.ts';

/** It comes after the other reporters, so a lap ends when they have written their records. */
export default class LapReporter implements Reporter {
  onTestEnd(test: TestCase, { startTime }: TestResult): void {
    note('laps', {
      project: test.parent.project()?.name ?? '',
      scenario: scenarioOfTest(test),
      beganAt: startTime.getTime(),
      endedAt: Date.now(),
    });
    countTrial('runner');
  }

  async onExit(): Promise<void> {
    note('peaks', { run: process.env.SKIDPAD_RUN ?? '', bytes: process.resourceUsage().maxRSS * 1024 });
  }

  printsToStdio(): boolean {
    return false;
  }
}
