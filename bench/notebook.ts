import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { scenarioOfTest } from '../store/scenario-name.ts';
import type { Step } from '../store/schema.ts';

/** The benchmark's processes share this folder, and write what they learn into it as JSON lines. */
export const FOLDER_VARIABLE = 'SKIDPAD_INTERNAL_BENCH';

/** One step of a reference, with ways to find its element that need no observation of ours. */
export interface Move extends Pick<Step, 'action' | 'targets'> {
  args: { text?: string; key?: string; option?: string };
  /** The target, or for a step without one the focused element. */
  xpath: string;
  /** The arguments of `getByRole` and `nth`, where they find the target. */
  byRole?: { role: string; name: string; nth: number };
  /** Whether the page answers it with a request, a timer or an animation. */
  keepsPageBusy: boolean;
}

export interface Script {
  scenario: string;
  moves: Move[];
  answer: unknown;
}

export interface Timing {
  project: string;
  scenario: string;
  /** 0 is the start, as far as the first observation. */
  step: number;
  ms: number;
  /** The part of `ms` that went on the page's own requests, timers and animations. */
  waitedMs?: number;
  observation?: string;
}

/** When a test began and ended, by the runner's clock. */
export interface Lap {
  project: string;
  scenario: string;
  beganAt: number;
  endedAt: number;
}

/** What a process holds after a garbage collection. */
export interface Holdings {
  run: string;
  who: 'runner' | 'worker';
  trials: number;
  heapBytes: number;
  listeningPorts: number;
}

interface Pages {
  scripts: Script;
  timings: Timing;
  arrivals: { scenario: string; at: number };
  laps: Lap;
  holdings: Holdings;
  peaks: { run: string; bytes: number };
}

export function benchPath(...names: string[]): string {
  return join(process.env[FOLDER_VARIABLE] ?? '', ...names);
}

export function note<Name extends keyof Pages>(name: Name, entry: Pages[Name]): void {
  appendFileSync(benchPath(`${name}.jsonl`), `${JSON.stringify(entry)}\n`);
}

export function notes<Name extends keyof Pages>(name: Name): Pages[Name][] {
  const file = benchPath(`${name}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  return lines.map((line) => JSON.parse(line));
}

/** The scenario that this worker is playing; for a copy, its original. */
export function currentScenario(): string {
  return scenarioOfTest(test.info()).replace(/--\d+$/, '');
}

export function currentScript(): Script {
  const script = notes('scripts').find(({ scenario }) => scenario === currentScenario());
  if (!script) throw new Error(`${currentScenario()} has no script.`);
  return script;
}

export function noteTiming(timing: Omit<Timing, 'project' | 'scenario'>): void {
  note('timings', { project: test.info().project.name, scenario: currentScenario(), ...timing });
}

export async function timed<T>(work: () => Promise<T>): Promise<{ ms: number; result: T }> {
  const startedAt = performance.now();
  const result = await work();
  return { ms: performance.now() - startedAt, result };
}
