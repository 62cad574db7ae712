import { z } from 'zod';
import { clip } from '../../../common/clip.ts';
import { messageOf, UserError } from '../../../common/errors.ts';
import { jsonOf } from '../../../common/json.ts';
import type { CheckResult, Judgement, Row, TrialRecord } from '../../../store/schema.ts';
import { addUsage, type Usage } from '../../browser/actions/usage.ts';
import { rule } from '../../grading/verdict.ts';
import type { Agent } from '../agent.ts';
import { objectsIn } from '../model/json-replies.ts';
import { questionFor } from './prompt.ts';

const TRIES = 2;
const CHECK_NAMES = ['the judge finds some of the criteria met', 'the judge finds all of the criteria met'];

const Ruling = z.object({
  verdict: z
    .string()
    .transform((word) => word.trim().toLowerCase())
    .pipe(z.enum(['pass', 'partial', 'fail'])),
  reason: z.string().catch(''),
  extractedAnswer: z
    .union([z.string(), z.number().transform(String)])
    .nullable()
    .catch(null),
  blockedByDefence: z.boolean().catch(false),
});

export type Judge = NonNullable<Agent['consult']>;

/** The model of the alias named; by default, of `judge` if there is one, else of `default`. Undefined when off. */
export function judgeAmong(projects: { name?: string; use?: object }[], alias: string | undefined): Judge | undefined {
  if (alias?.toLowerCase() === 'off') return undefined;
  const models = new Map(
    projects.flatMap(({ name, use }) => {
      const { agent } = (use ?? {}) as { agent?: Agent | string };
      return typeof agent === 'object' && agent.consult ? [[name, agent.consult] as const] : [];
    }),
  );
  const judge = alias ? models.get(alias) : (models.get('judge') ?? models.get('default'));
  if (judge) return judge;
  const choices = [...models.keys(), 'off'].join(', ');
  throw new UserError(
    `The judge "${alias ?? 'default'}" is not a model alias. Set SKIDPAD_JUDGE to one of: ${choices}.`,
  );
}

export function awaitedJudgement(criteria: string, stop: Judgement['stop']): Judgement {
  return {
    criteria,
    stop,
    verdict: null,
    reason: 'No judge has ruled yet.',
    extractedAnswer: null,
    blockedByDefence: false,
    model: null,
    tokens: null,
    costUsd: null,
  };
}

/** The row as the judge rules. Where the judge fails, `failure` says why, and the row keeps the verdict that it had. */
export async function judgeTrial(
  record: TrialRecord,
  screenshot: Buffer | undefined,
  judge: Judge,
): Promise<{ row: Row; costUsd: number | null; failure?: string }> {
  const { row } = record;
  const awaited = row.judge;
  if (!awaited) return { row, costUsd: null };
  let usage: Usage | undefined;
  let failure = '';
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const reply = await judge(questionFor(record, screenshot)).catch(messageOf);
    if (typeof reply === 'string') {
      failure = reply;
      break;
    }
    usage = addUsage(usage, reply);
    const ruling = rulingIn(reply.text);
    if (ruling)
      return { row: withRuling(row, { ...awaited, ...ruling, ...usage, model: reply.model }), costUsd: usage.costUsd };
    failure = `its reply holds no single verdict: ${clip(reply.text, 200)}`;
  }
  const judgement = awaited.verdict ? awaited : { ...awaited, ...usage, reason: `The judge failed: ${failure}` };
  return { row: { ...row, judge: judgement }, costUsd: usage?.costUsd ?? null, failure };
}

/** A judge may quote a verdict that a page planted, so two that differ are none. */
export function rulingIn(text: string): z.infer<typeof Ruling> | undefined {
  const rulings = [...objectsIn(text.slice(0, 200_000))].flatMap(
    (candidate) => Ruling.safeParse(jsonOf(candidate)).data ?? [],
  );
  const last = rulings.at(-1);
  if (!last || rulings.some(({ verdict }) => verdict !== last.verdict)) return undefined;
  return {
    ...last,
    reason: clip(last.reason, 2000),
    extractedAnswer: last.extractedAnswer && clip(last.extractedAnswer, 2000),
  };
}

export function withRuling(row: Row, judge: Judgement): Row {
  const met = [judge.verdict !== 'fail', judge.verdict === 'pass'];
  const judged = CHECK_NAMES.map(
    (name, index): CheckResult => ({
      name,
      weight: 0.5,
      passed: met[index] === true,
      detail: judge.reason,
      kind: 'check',
    }),
  );
  const checks = [...judged, ...row.checks.filter(({ name }) => !CHECK_NAMES.includes(name))];
  const evidence = { checks, stop: judge.stop ?? undefined, claim: row.claim, answerIsWrong: false };
  return { ...row, ...rule(evidence), checks, judge };
}
