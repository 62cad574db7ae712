import { Random } from '../../sites/kit/index.ts';
import { RunFolder } from '../../store/run-folder.ts';
import { FORMAT_VERSION, type TrialId, type TrialRecord } from '../../store/schema.ts';
import { harnessErrorRow } from '../../store/trial-id.ts';

const PROJECTS = Array.from({ length: 5 }, (_, index) => `made-up-${index}`);
const REPEATS = 4;
const STEPS = 8;
const TREE = '- link "One of the many things on a page" [ref=e1]\n'.repeat(20);

/** A run of invented trials, for the benchmark alone. It grows in scenarios, which are the matrix's rows. */
export function writeMadeUpRun(path: string, count: number): void {
  const folder = new RunFolder(path);
  const random = new Random(0, 'benchmark');
  const trials = Array.from({ length: count / PROJECTS.length / REPEATS }).flatMap((_, task) =>
    PROJECTS.flatMap((project) =>
      Array.from({ length: REPEATS }, (_, seed): TrialId => {
        return { project, scenario: `site-${task % 25}/task-${task}`, seed, repeat: seed, hazard: null };
      }),
    ),
  );
  folder.writeManifest({
    version: FORMAT_VERSION,
    runId: 'made-up',
    startedAt: new Date().toISOString(),
    gitCommit: null,
    suiteVersion: null,
    versions: {},
    projects: PROJECTS.map((name) => ({ name, kind: 'agent' })),
    shards: null,
    invocation: null,
    trials,
  });
  for (const id of trials) folder.addTrial(recordOf(id, random));
}

function recordOf(id: TrialId, random: Random): TrialRecord {
  const skill = PROJECTS.indexOf(id.project);
  const passed = random.chance(0.3 + skill * 0.1);
  const tags = [['easy', 'medium', 'hard'][Number(id.scenario.split('-').at(-1)) % 3] ?? '', 'forms'];
  const each = <T>(make: (index: number) => T): T[] => Array.from({ length: STEPS }, (_, index) => make(index));
  const detail = "Expected to be 'the value that the goal asks for'; got 'the value that the site holds'";
  return {
    row: {
      ...harnessErrorRow(id, { title: `the task ${id.scenario}`, tags }, ''),
      verdict: passed ? 'pass' : 'fail',
      score: Number(passed),
      reason: passed ? null : 'wrong_answer',
      error: null,
      claim: 'success',
      answer: `An answer for seed ${id.seed} of ${id.scenario}`,
      steps: STEPS,
      durationMs: 30_000,
      tokens: { input: 40_000, output: 900, cached: 25_000, cacheCreation: 3000, reasoning: 400 },
      costUsd: 0.002 * 3 ** skill,
      checks: [1, 2, 3, 4].map((number) => ({ name: `check ${number}`, weight: 1, passed, detail, kind: 'check' })),
      audited: true,
    },
    goal: 'Do what this made-up task asks.',
    steps: each((observation) => ({ action: 'click', args: {}, targets: {}, url: '/', durationMs: 90, observation })),
    messages: each(() => ({ role: 'user', content: TREE })),
    observations: each(() => TREE),
    events: each((atMs) => ({ site: 'site', source: 'browser', type: 'click', atMs, data: {} })),
    diff: [],
    blocked: [],
  };
}
