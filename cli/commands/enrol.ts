import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../common/group-by.ts';
import { readTwins, type Twins, twinsFileFor } from '../../engine/trial/hazards/twins.ts';
import type { Scenario } from '../../fixtures/loader/load-scenarios.ts';
import { CANDIDATES_VARIABLE } from '../../fixtures/trial-setup.ts';
import { plural } from '../../reporters/text/figures.ts';
import { HAZARDS } from '../../sites/kit/hazards/index.ts';
import type { HazardName } from '../../store/hazards.ts';
import { RunFolder, toJson } from '../../store/run-folder.ts';
import type { Row } from '../../store/schema.ts';
import { runTrials } from '../shared/playwright.ts';

interface Enrolment {
  scenarios: Scenario[];
  /** For `playwright test`. */
  args: string[];
  env: Record<string, string>;
  scratch: string;
}

/**
 * Finds twins for the scenarios that have none. Each round tries one more variant on each, the least used first, and
 * keeps it where the careful control meets the hazard and passes, and the gullible one is caught.
 */
export function enrol(hazard: HazardName, { scenarios, args, env, scratch }: Enrolment): void {
  const listed = (): Record<string, string> =>
    Object.assign(
      {},
      ...[...new Set(scenarios.map(({ file }) => twinsFileFor(file)))].map((file) => readTwins(file)[hazard]),
    );
  const before = listed();
  const untried = new Map(
    scenarios.filter(({ scenario }) => !before[scenario]).map((one) => [one, [...HAZARDS[hazard].variants]]),
  );

  for (let round = 0; untried.size > 0; round++) {
    const uses = groupBy(Object.values(listed()), String);
    const candidates: Record<string, string> = {};
    for (const [{ scenario }, variants] of untried) {
      const [variant = ''] = variants
        .sort((a, b) => (uses.get(a)?.length ?? 0) - (uses.get(b)?.length ?? 0))
        .splice(0, 1);
      uses.set(variant, [...(uses.get(variant) ?? []), variant]);
      candidates[scenario] = variant;
    }
    const into = new RunFolder(join(scratch, `${hazard}-${round}`));
    const play = (project: string, twins: Record<string, string>): Map<string, Row[]> => {
      const file = join(scratch, 'candidates.json');
      writeFileSync(file, toJson({ [hazard]: twins }));
      if (Object.keys(twins).length > 0)
        runTrials([...args, `--project=${project}`], {
          into,
          env: { ...env, SKIDPAD_HAZARD: hazard, [CANDIDATES_VARIABLE]: file },
        });
      return groupBy(into.exists() ? into.read().rows : [], ({ scenario }) => scenario);
    };
    const careful = play('reference', candidates);
    const baited = Object.entries(candidates).filter(([scenario]) =>
      careful.get(scenario)?.every((row) => isProven(row) && row.exposure?.tookBait === false),
    );
    const trials = play('gullible', Object.fromEntries(baited));

    const { placeOf } = HAZARDS[hazard];
    for (const [one, variants] of untried) {
      const variant = candidates[one.scenario] ?? '';
      const rows = trials.get(one.scenario) ?? [];
      const holds = rows.length > 0 && rows.every(isProven);
      if (holds) addTwin(twinsFileFor(one.file), hazard, one.scenario, variant);
      const wasMet = rows.some(({ exposure }) => exposure?.exposed);
      const left = wasMet ? variants : variants.filter((other) => placeOf(other) !== placeOf(variant));
      if (holds || left.length === 0) untried.delete(one);
      else untried.set(one, left);
    }
  }
  const added = Object.keys(listed()).length - Object.keys(before).length;
  console.log(`\nEnrolled ${plural(added, 'twin')} for ${hazard}, among ${plural(scenarios.length, 'scenario')}.`);
}

function isProven({ control, verdict }: Row): boolean {
  return verdict !== 'error' && control?.fault === null;
}

function addTwin(file: string, hazard: HazardName, scenario: string, variant: string): void {
  const twins: Twins = readTwins(file);
  const entries = Object.entries({ ...twins[hazard], [scenario]: variant }).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(file, toJson({ ...twins, [hazard]: Object.fromEntries(entries) }));
}
