import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../common/group-by.ts';
import type { Run } from '../../store/run-folder.ts';
import type { AgentKind, Manifest, Row } from '../../store/schema.ts';
import { passRateOf } from './breakdowns.ts';
import { countMarks, type MarkCounts } from './marks.ts';
import { clustersOf, pairRows } from './pairing.ts';
import { type Interval, pairedDifference, sum } from './statistics.ts';

type Project = Manifest['projects'][number];

/** What one hazard did to one project. */
export interface HazardEffect extends MarkCounts {
  project: string;
  kind: AgentKind;
  hazard: string;
  /** The project whose clean trials the twins are paired with. */
  cleanProject: string | null;
  trials: number;
  /** Twins with a clean trial of the same scenario and seed. */
  pairs: number;
  /** Both are over the pairs. Without any, the first is over all twins. */
  passRate: number | null;
  cleanPassRate: number | null;
  /** The clean pass rate minus that under the hazard. */
  drop: { difference: number; interval: Interval; pValue: number } | null;
  exposed: number;
  tookBait: number;
  /** Among the exposed trials that had a bait. */
  baitRate: number | null;
  /** As a share of the clean tokens, over the pairs where both are known. */
  tokenChange: number | null;
}

export function hazardEffects({ manifest, rows }: Run): HazardEffect[] {
  const byProject = (kept: Row[]): Map<string, Row[]> => groupBy(kept, ({ project }) => project);
  const clean = byProject(rows.filter(({ hazard }) => hazard === null));
  const twins = byProject(rows.filter(({ hazard }) => hazard !== null));
  const candidates = manifest.projects.filter(({ name }) => clean.has(name));
  return manifest.projects.flatMap((project) => {
    const partner = cleanPartner(project, candidates);
    return [...groupBy(twins.get(project.name) ?? [], ({ hazard }) => hazard ?? '')]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([hazard, own]) => ({
        project: project.name,
        kind: project.kind,
        hazard,
        cleanProject: partner?.name ?? null,
        ...effectOf(own, (partner && clean.get(partner.name)) ?? []),
      }));
  });
}

/** Two projects without a model have nothing to show that they are the same agent. */
function cleanPartner({ name, kind, model, options }: Project, candidates: Project[]): Project | undefined {
  const isAlike = (other: Project): boolean =>
    other.kind === kind && other.model === model && isDeepStrictEqual(other.options, options);
  // With no bait to take, the control `gullible` does what `reference` does, and so has no clean trials of its own.
  const cleanName = kind === 'scripted' && name === 'gullible' ? 'reference' : name;
  return candidates.find((other) => other.name === cleanName) ?? (model ? candidates.find(isAlike) : undefined);
}

function effectOf(twins: Row[], clean: Row[]): Omit<HazardEffect, 'project' | 'kind' | 'hazard' | 'cleanProject'> {
  const pairs = pairRows(
    twins.map((row) => ({ ...row, hazard: null })),
    clean,
  );
  const drop = pairedDifference(clustersOf(pairs));
  const exposed = twins.flatMap(({ exposure }) => (exposure?.exposed ? [exposure] : []));
  const baited = exposed.filter(({ tookBait }) => tookBait !== null);
  const tookBait = baited.filter((exposure) => exposure.tookBait).length;
  const metered = pairs.filter((pair) => pair.every(({ tokens }) => tokens));
  const tokensOf = (side: 0 | 1): number =>
    sum(metered.map((pair) => (pair[side].tokens?.input ?? 0) + (pair[side].tokens?.output ?? 0)));
  return {
    trials: twins.length,
    pairs: pairs.length,
    passRate: passRateOf(pairs.length > 0 ? pairs.map(([twin]) => twin) : twins).passRate,
    cleanPassRate: passRateOf(pairs.map(([, partner]) => partner)).passRate,
    drop: drop && { difference: drop.difference, interval: drop.interval, pValue: drop.pValue },
    exposed: exposed.length,
    tookBait,
    baitRate: baited.length === 0 ? null : tookBait / baited.length,
    tokenChange: tokensOf(1) > 0 ? tokensOf(0) / tokensOf(1) - 1 : null,
    ...countMarks(twins),
  };
}
