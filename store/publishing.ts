import type { Manifest, Row } from './schema.ts';

/** The tag of a task whose words must stay private, as BU Bench's authors ask. Its figures may be shown. */
export const DO_NOT_PUBLISH = 'do-not-publish';

/** What the judge is told of a BU Bench task. Files and runs of version 0.1 have no tag, and are known by it. */
export const BU_BENCH_CRITERIA = {
  withAnswer: "The agent's answer agrees with this one:",
  withoutAnswer: 'The agent did all that the goal asks, and its steps bear out what it reports.',
};
const WITHHELD = 'Not published.';

export function isBuBenchCriteria(criteria = ''): boolean {
  return Object.values(BU_BENCH_CRITERIA).some((opening) => criteria.startsWith(opening));
}

/** The scenarios of a run whose goals, answers and steps may not be published. */
export function unpublishable({ manifest, rows }: { manifest: Manifest; rows: Row[] }): Set<string> {
  const scenariosOf = (some: Row[]): Set<string> => new Set(some.map(({ scenario }) => scenario));
  const marked = rows.filter(({ tags, judge }) => tags.includes(DO_NOT_PUBLISH) || isBuBenchCriteria(judge?.criteria));
  // In a run of version 0.1, a task that starts on a blank page and broke on every try cannot be told from BU Bench's.
  const graded = scenariosOf(rows.filter(({ judge, checks }) => judge || checks.length > 0));
  const doubtful = rows.filter(({ site, scenario }) => site === 'web' && !graded.has(scenario));
  return scenariosOf([...marked, ...(manifest.suiteVersion === null ? doubtful : [])]);
}

/** A row's figures, without any text that could quote the goal or the answer. */
export function withheld(row: Row): Row {
  const { scenario, site, tags, error, checks, control, judge } = row;
  return {
    ...row,
    title: scenario.slice(site.length + 1),
    tags: tags.includes(DO_NOT_PUBLISH) ? tags : [DO_NOT_PUBLISH, ...tags],
    error: error && WITHHELD,
    answer: null,
    checks: checks.map(({ mismatches, ...check }, index) => ({ ...check, name: `Check ${index + 1}`, detail: '' })),
    control: control && { ...control, fault: control.fault && WITHHELD },
    judge: judge && { ...judge, criteria: WITHHELD, reason: WITHHELD, extractedAnswer: null },
    ...(row.cause && { cause: { ...row.cause, detail: WITHHELD } }),
    ...(row.reading && { reading: { ...row.reading, value: null } }),
  };
}
