import type { SiteHost } from '../../sites/kit/site-host.ts';
import type { Change, Row, TrialRecord } from '../../store/schema.ts';
import { harnessErrorRow } from '../../store/trial-id.ts';
import { awaitedJudgement } from '../agents/judge/judge.ts';
import type { Checklist } from '../grading/checklist.ts';
import { rule } from '../grading/verdict.ts';
import { resolveBudget } from './budget.ts';
import { type Control, controlFault } from './controls/controls.ts';
import type { Engagement } from './play.ts';
import { describeError, type Ending } from './run-agent.ts';
import type { Attempt } from './scenario.ts';
import type { TrialSetup } from './setup.ts';

/** A trial as its spec left it. Whatever the spec did not get as far as is undefined. */
interface Outcome extends Pick<Row, 'fingerprint' | 'exposure'> {
  setup: TrialSetup;
  host: SiteHost;
  attempt: Attempt | undefined;
  control: Control | undefined;
  engagement: Engagement | undefined;
  ending: Ending | undefined;
  checklist: Checklist;
  diff: Change[];
  /** For a judge. */
  criteria: string | undefined;
  whyUngraded: string | undefined;
  /** Whether a check read an application's requests, which only our own browser can show. */
  readsRequests: boolean;
}

export function recordOf(outcome: Outcome): TrialRecord {
  const { setup, host, attempt, control, engagement, ending, checklist, diff, fingerprint, exposure, whyUngraded } =
    outcome;
  const { reference, wrong = {}, goal = '', task } = attempt ?? {};
  const { session, stage, about } = engagement ?? {};
  const { steps = [], messages = [], observations = [], submission } = session ?? {};
  const harnessFault = harnessFaultOf(outcome);
  const row: Row = {
    ...harnessErrorRow(setup.id, setup.testInfo, ''),
    ...rulingOf(outcome, harnessFault),
    ...session?.usage,
    fingerprint,
    error: harnessFault ?? ending?.error ?? whyUngraded ?? null,
    claim: submission?.claim ?? null,
    answer: submission?.answer ?? null,
    steps: steps.length,
    durationMs: ending?.durationMs ?? 0,
    checks: checklist.results,
    audited: reference !== undefined && Object.keys(wrong).length > 0,
    confined: stage?.isConfined ?? true,
    selfReported: steps.some(({ selfReported }) => selfReported),
    gradedOn: task?.gradedOn ?? 'server',
    exposure,
    observedCharacters: session?.observedCharacters ?? null,
    limitsReached: [...(stage?.tabs.limitsReached ?? []), ...host.log.limitsReached],
  };
  row.points = task?.points?.(row) ?? null;
  if (control?.expected) {
    const { maxSteps } = resolveBudget([attempt], setup.testInfo.tags);
    row.control = { name: control.name, expected: control.expected, fault: controlFault(control, row, maxSteps) };
  }
  const blocked = [...(stage?.server.blocked ?? [])];
  return { row, goal, ...about, steps: [...steps], messages, observations, events: host.log.all, diff, blocked };
}

function harnessFaultOf({
  setup,
  host,
  engagement,
  ending,
  checklist,
  criteria,
  whyUngraded,
}: Outcome): string | undefined {
  const [siteFault] = host.faults;
  if (siteFault) return `A site broke: ${describeError(siteFault)}`;
  const { error } = setup.testInfo;
  if (error) return describeError(error.message ?? error.value);
  if (!ending) return 'This scenario never awaited trial.attempt().';
  const restsOnChecks = ending.stop !== 'needs_page' && !criteria && !whyUngraded;
  return engagement?.fault ?? (restsOnChecks ? checklist.fault : undefined);
}

function rulingOf(
  { attempt, engagement, ending, checklist, criteria, whyUngraded, readsRequests }: Outcome,
  harnessFault: string | undefined,
): Pick<Row, 'verdict' | 'score' | 'reason' | 'judge'> {
  const { claim = null, answer = null } = engagement?.session?.submission ?? {};
  const wasBlind = readsRequests && engagement?.stage?.isOurBrowser === false;
  const stop = harnessFault ? 'harness' : wasBlind ? 'needs_page' : ending?.stop;
  const answerIsWrong = checklist.faultsAnswer && answer !== null;
  const ruling = rule({ checks: checklist.results, stop, claim, answerIsWrong, passShare: attempt?.task?.passShare });
  if (ruling.verdict === 'error' || ruling.verdict === 'ungraded') return { ...ruling, judge: null };
  if (whyUngraded) return { verdict: 'ungraded', score: 0, reason: 'needs_grader', judge: null };
  if (!criteria) return { ...ruling, judge: null };
  return { verdict: 'ungraded', score: 0, reason: 'needs_judge', judge: awaitedJudgement(criteria, stop ?? null) };
}
