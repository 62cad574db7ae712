import { sep } from 'node:path';
import type { TestResult, TestStep } from '@playwright/test/reporter';
import { ownModule } from '../store/own-files.ts';

const HARNESS = ['fixtures', 'engine'].map((folder) => ownModule(`${folder}/index`).replace(/index\.\w+$/, ''));
const PACKAGES = `${sep}node_modules${sep}`;

/**
 * The runner keeps every step of every test until the run ends, and most are the harness's own fixtures and calls to
 * the browser. This drops those that went well. A trace still has them.
 */
export function trimSteps(holder: TestResult | TestStep): void {
  holder.steps.forEach(trimSteps);
  holder.steps = holder.steps.filter((step) => !isOurs(step) || isWorthShowing(step));
  // The HTML report would quote the harness's source beside each.
  for (const step of holder.steps) if (isOurs(step)) step.location = undefined;
}

function isOurs({ location }: TestStep): boolean {
  return !location || HARNESS.some((folder) => location.file.startsWith(folder)) || location.file.includes(PACKAGES);
}

function isWorthShowing({ category, error, steps, attachments }: TestStep): boolean {
  return category === 'test.step' || error !== undefined || steps.length + attachments.length > 0;
}
