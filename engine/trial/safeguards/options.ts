import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Submit } from '../../../store/replay-schema.ts';

export type Reviewer = 'approve' | 'decline' | 'person' | ((submit: Submit) => boolean | Promise<boolean>);

/** Bounds on an agent's work, set by a project or a scenario. docs/safeguards.md says what each does. */
export interface Safeguards {
  /** How many times in a row a failed action may be tried again, or followed by another that fails. */
  maxRetries?: number;
  /** `finish` refuses an answer that does not fit the scenario's schema. */
  typedAnswer?: boolean;
  /** A claim of success must name pages that the agent really visited. */
  evidence?: boolean;
  /** A consequential submit needs approval. With `true`, the project names the reviewer, or all is approved. */
  review?: true | Reviewer;
  /** Of the origins that the trial could reach, only these. */
  allowedOrigins?: readonly string[];
  /** Masks secrets in the records. A list gives CSS selectors of further sensitive fields. */
  redact?: boolean | readonly string[];
}

const Shape = z.strictObject({
  maxRetries: z.int().min(0).optional(),
  typedAnswer: z.boolean().optional(),
  evidence: z.boolean().optional(),
  review: z
    .custom(
      (value) => typeof value === 'function' || [true, 'approve', 'decline', 'person'].includes(value as string),
      'Use true, "approve", "decline", "person" or a function',
    )
    .optional(),
  allowedOrigins: z
    .array(z.url({ protocol: /^https?$/, error: 'Use an origin, such as https://example.com' }))
    .optional(),
  redact: z.union([z.boolean(), z.array(z.string().min(1))]).optional(),
});

/** A misspelt safeguard would otherwise guard nothing, in silence. */
export function assertSafeguards(safeguards: Safeguards): void {
  const issue = Shape.safeParse(safeguards).error?.issues[0];
  if (issue) throw new UserError(`${['safeguards', ...issue.path].join('.')} is not valid: ${issue.message}.`);
}

/** The scenario's options override the project's, as its checks depend on them. `review: true` names no reviewer. */
export function mergeSafeguards(project: Safeguards, scenario: Safeguards = {}, reviewer?: Reviewer): Safeguards {
  assertSafeguards(scenario);
  const review =
    (scenario.review === true ? undefined : scenario.review) ?? reviewer ?? project.review ?? scenario.review;
  return { ...project, ...scenario, review };
}
