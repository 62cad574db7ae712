import { createHash } from 'node:crypto';
import { FORMAT_VERSION, type Row, type TrialId, type TrialRecord } from './schema.ts';

export interface Seeding {
  baseSeed: number;
  sameSeed: boolean;
  /** For `skidpad audit --sample`: each scenario's seeds, one to a repeat. */
  sample?: Record<string, number[]>;
}

export function seedOf(scenario: string, repeat: number, { baseSeed, sameSeed, sample }: Seeding): number {
  return sample?.[scenario]?.[repeat] ?? (sameSeed ? baseSeed : baseSeed + repeat);
}

/** The annotation of a trial that was held back, and so is missing from its run and not skipped. */
export const HELD_BACK_ANNOTATION = 'held back';

/** The annotation of a trial that its run already held, and that was shown again and not played. */
export const KEPT_ANNOTATION = 'already played';

export function siteOf(scenario: string): string {
  return scenario.split('/')[0] ?? scenario;
}

export function trialKey({ project, scenario, seed, repeat, hazard }: TrialId): string {
  return JSON.stringify([project, scenario, seed, repeat, hazard]);
}

/** The trial's folder under `trials/`. */
export function trialPath({ project, scenario, seed, repeat, hazard }: TrialId): string {
  const [site = '', ...name] = scenario.split('/');
  const leaf = `seed-${seed}-repeat-${repeat}${hazard ? `-${hazard}` : ''}`;
  return [project, site, name.join('/'), leaf].map(safeSegment).join('/');
}

/** A name that is not safe on every file system is made so, with a hash that keeps it apart from its neighbours. */
function safeSegment(name: string): string {
  // Windows keeps these names for devices, whatever follows a dot. Elsewhere, stored runs have them as they are.
  const isDevice = process.platform === 'win32' && /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
  if (!isDevice && /^[a-z0-9][a-z0-9_-]{0,79}$/.test(name)) return name;
  const hash = createHash('sha256').update(name).digest('hex').slice(0, 8);
  return `${isDevice ? '_' : ''}${name.replace(/[^\w-]/g, '_').slice(0, 60)}.${hash}`;
}

/** The record of a trial of which nothing but the row is known. */
export function bareRecord(row: Row): TrialRecord {
  return { row, goal: '', steps: [], messages: [], observations: [], events: [], diff: [], blocked: [] };
}

/** The row of a trial that the harness could not run to a verdict. */
export function harnessErrorRow(id: TrialId, test: { title: string; tags: string[] }, error: string): Row {
  return {
    version: FORMAT_VERSION,
    ...id,
    site: siteOf(id.scenario),
    title: test.title,
    tags: test.tags.map((tag) => tag.replace(/^@/, '')),
    fingerprint: '',
    verdict: 'error',
    score: 0,
    reason: 'harness',
    firstWrongStep: null,
    error,
    claim: null,
    answer: null,
    steps: 0,
    durationMs: 0,
    tokens: null,
    costUsd: null,
    checks: [],
    audited: false,
    confined: true,
    sandboxed: null,
    selfReported: false,
    gradedOn: 'server',
    points: null,
    control: null,
    judge: null,
    reusedFrom: null,
    observedCharacters: null,
    limitsReached: [],
    exposure: null,
  };
}
