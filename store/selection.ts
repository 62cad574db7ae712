import { readFileSync, writeFileSync } from 'node:fs';
import type { TrialId } from './schema.ts';
import { trialKey } from './trial-id.ts';

const SELECTION_VARIABLE = 'SKIDPAD_INTERNAL_SELECTION';

/** Playwright's filters cannot name exact trials, so the reporter drops all others. Gives the variable that asks for it. */
export function writeSelection(file: string, trials: TrialId[]): Record<string, string> {
  writeFileSync(file, trials.map(trialKey).join('\n'));
  return { [SELECTION_VARIABLE]: file };
}

/** The keys of the only trials to run, if there is a selection. */
export function readSelection(): Set<string> | undefined {
  const file = process.env[SELECTION_VARIABLE];
  return file ? new Set(readFileSync(file, 'utf8').split('\n')) : undefined;
}
