import { join } from 'node:path';
import { groupBy } from '../../common/group-by.ts';
import { controlsOf } from '../../engine/trial/controls/controls.ts';
import { CONTROLS } from '../../engine/trial/controls/names.ts';
import { runUpToGoal } from '../../engine/trial/up-to-goal.ts';
import type { Scenario } from '../../fixtures/loader/load-scenarios.ts';
import { Random } from '../../sites/kit/random.ts';
import type { TrialId } from '../../store/schema.ts';
import { writeSample, writeSelection } from '../../store/selection.ts';
import { readSettings } from '../../store/settings.ts';

/** Each scenario's seeds: all of them from `first` up, or those that a sample of all the pairs holds. */
export function seedsToAudit(
  scenarios: string[],
  first: number,
  seeds: number,
  sample?: number,
): Record<string, number[]> {
  const all = scenarios.flatMap((scenario) =>
    Array.from({ length: seeds }, (_, index) => ({ scenario, seed: first + index })),
  );
  const pairs = sample ? new Random(first, 'audit').sample(all, sample).sort((a, b) => a.seed - b.seed) : all;
  return Object.fromEntries(
    [...groupBy(pairs, ({ scenario }) => scenario)].map(([scenario, own]) => [scenario, own.map(({ seed }) => seed)]),
  );
}

/** What has one start of the runner play just these pairs, each with the controls that it has. */
export async function planAudit(
  scenarios: Scenario[],
  { seeds, sample }: { seeds: number; sample?: number },
  scratch: string,
): Promise<{ args: string[]; env: Record<string, string>; pairs: number }> {
  const chosen = seedsToAudit(
    scenarios.map(({ scenario }) => scenario),
    readSettings().baseSeed,
    seeds,
    sample,
  );
  const trials: TrialId[] = [];
  for (const { scenario, spec } of scenarios) {
    for (const [repeat, seed] of (chosen[scenario] ?? []).entries()) {
      // A spec that breaks will break in the runner too, and the audit then tells of it.
      const reached = await runUpToGoal(spec, seed).catch(() => undefined);
      const projects = reached?.scene ? controlsOf(reached.scene.attempt) : CONTROLS;
      trials.push(...projects.map((project) => ({ project, scenario, seed, repeat, hazard: null })));
    }
  }
  const counts = Object.values(chosen).map(({ length }) => length);
  return {
    args: [...new Set(trials.map(({ project }) => `--project=${project}`)), `--repeat-each=${Math.max(1, ...counts)}`],
    env: { ...writeSample(join(scratch, 'sample'), chosen), ...writeSelection(join(scratch, 'selection'), trials) },
    pairs: counts.reduce((total, count) => total + count, 0),
  };
}
