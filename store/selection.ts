import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { TrialId } from './schema.ts';
import { variable } from './settings.ts';
import { type Seeding, trialKey } from './trial-id.ts';

const SELECTION_VARIABLE = 'SKIDPAD_INTERNAL_SELECTION';
const SAMPLE_VARIABLE = 'SKIDPAD_INTERNAL_SAMPLE';

/** `skidpad resume` sets this to a file. When it has its trials listed, the reporter writes its findings there. */
export const RESUME_VARIABLE = 'SKIDPAD_INTERNAL_RESUME';

/** Playwright's filters cannot name exact trials, so the reporter drops all others. Gives the variable that asks for it. */
export function writeSelection(file: string, trials: TrialId[]): Record<string, string> {
  writeFileSync(file, trials.map(trialKey).join('\n'));
  return { [SELECTION_VARIABLE]: file };
}

export const hasSelection = (): boolean => variable(SELECTION_VARIABLE) !== undefined;

/** The keys of the only trials to run, if there is a selection. */
export function readSelection(): Set<string> | undefined {
  const file = variable(SELECTION_VARIABLE);
  return file ? new Set(readFileSync(file, 'utf8').split('\n')) : undefined;
}

/** Has each scenario's repeats take these seeds. Playwright starts a worker anew for each repeat, so few are best. */
export function writeSample(file: string, sample: Required<Seeding>['sample']): Record<string, string> {
  writeFileSync(file, JSON.stringify(sample));
  return { [SAMPLE_VARIABLE]: file };
}

export function readSample(): Seeding['sample'] {
  const file = variable(SAMPLE_VARIABLE);
  return file ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export interface Findings {
  /** The selected scenarios that exist. */
  found: string[];
  /** For each that has changed since its finished trials, in what. */
  changed: Record<string, string>;
}

export function writeFindings(file: string, findings: Findings): void {
  writeFileSync(file, JSON.stringify(findings));
}

export function readFindings(file: string): Findings | undefined {
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Findings) : undefined;
}
