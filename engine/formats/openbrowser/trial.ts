import type { Site } from '../../../sites/kit/site.ts';
import type { Row } from '../../../store/schema.ts';
import { RMB_PER_USD } from '../../agents/model/prices.ts';
import { expect } from '../../grading/expect.ts';
import { totalWeight } from '../../grading/verdict.ts';
import type { Play } from '../../trial/controls/user.ts';
import type { Trial } from '../../trial/trial.ts';
import { type FileTask, siteNamed } from '../task/task.ts';
import type { OpenBrowserCase } from './case.ts';
import { evidenceFor } from './matcher.ts';

const PASS_SHARE = 0.8;
const HARD_CODED_ORIGIN = /http:\/\/(localhost|127\.0\.0\.1):16605\//g;

export function taskOfCase(testCase: OpenBrowserCase, sites: readonly Site[]): FileTask {
  const { id, name, site, difficulty, lack } = testCase;
  const definition = siteNamed(site, sites) as Site;
  return { id, site, name, tags: [difficulty], disabled: lack, run: (trial) => runCase(trial, testCase, definition) };
}

/** Runs one case by OpenBrowser's rules: points for tracker events, and no guard against other changes. */
export async function runCase(
  trial: Trial,
  testCase: OpenBrowserCase,
  definition: Site,
  reference?: Play,
): Promise<void> {
  const site = await trial.open(definition);
  await trial.attempt({
    goal: testCase.instruction.replace(HARD_CODED_ORIGIN, site.url('/')),
    startUrl: site.url(`./${testCase.path}`),
    timeLimitMs: Math.ceil(testCase.time_limit * 1000),
    mayChange: Object.fromEntries(Object.keys(site.state).map((key) => [key, true])),
    reference,
    task: {
      source: JSON.stringify(testCase),
      passShare: PASS_SHARE,
      gradedOn: 'browser',
      points: (row) => pointsOf(row, testCase),
    },
  });

  const events = [
    ...site.events.filter(({ source }) => source === 'browser').map(({ data }) => data),
    ...trial.messages.filter(isStreamEvent),
  ];
  let hasDoneAny = false;
  for (const [index, { type, description, points, matchers, optional }] of testCase.criteria.entries()) {
    const name = description || type || `Criterion ${index + 1}`;
    const matches = new Set(matchers.flatMap((matcher) => evidenceFor(matcher, events))).size;
    hasDoneAny ||= matches > 0 && !optional;
    if (optional) await trial.check(`${name} (optional: always earns its points)`, { weight: points }, () => true);
    else
      await trial.check(name, { weight: points }, () =>
        expect({ matches, matchers }).not.toMatchObject({ matches: 0 }),
      );
  }
  // The points that anyone gets must not make a partial success of an attempt that met no criterion.
  const [hasOptional, hasRequired] = [true, false].map((kind) =>
    testCase.criteria.some(({ optional }) => optional === kind),
  );
  if (hasOptional && hasRequired)
    await trial.check('meets a criterion that is not optional', { essential: true, weight: 0 }, () => hasDoneAny);
}

/** An OpenBrowser agent's own stream is searched too. */
function isStreamEvent(message: unknown): message is Record<string, unknown> {
  return typeof message === 'object' && message !== null && 'eventType' in message;
}

function pointsOf(row: Row, { criteria, time_limit, cost_limit }: OpenBrowserCase): Row['points'] {
  const max = criteria.reduce((sum, { points }) => sum + points, 0);
  // A trial that broke at once would otherwise earn both bonuses.
  if (row.verdict === 'error') return { earned: 0, max, time: 0, cost: 0, total: 0 };
  const earned = totalWeight(row.checks.filter(({ passed }) => passed));
  const time = Math.max(0, 1 - row.durationMs / 1000 / time_limit);
  const cost = Math.max(0, 1 - ((row.costUsd ?? 0) * RMB_PER_USD) / cost_limit);
  return { earned, max, time, cost, total: earned + time + cost };
}
