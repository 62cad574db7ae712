import type { ZodType } from 'zod';
import { type Action, defineAction, Evidence } from '../../browser/actions/action.ts';
import { ActionError } from '../../browser/actions/action-error.ts';
import { FinishInput, finish, refuseExcess } from '../../browser/actions/conversation.ts';
import { readEnding } from '../../browser/actions/ending.ts';

interface Demands {
  schema: ZodType | undefined;
  needsEvidence: boolean;
}

/** `finish`, refusing a claim of success that lacks its form. A refusal can be put right, so it breaks no guard. */
export function strictFinish({ schema, needsEvidence }: Demands): Action {
  const input = FinishInput.extend({ evidence: Evidence.optional() });
  return defineAction({
    ...finish,
    description: finish.description + (needsEvidence ? ' "success" needs evidence.' : ''),
    input: (needsEvidence ? input : FinishInput) as typeof input,
    async run(context, { status, answer = null, evidence }) {
      refuseExcess(answer);
      if (readEnding(status, answer).claim !== 'success') return context.finish(status, answer, evidence);
      if (needsEvidence && !evidence?.length)
        throw new ActionError(
          'Give evidence, as [{ "url": …, "quote": … }]: pages that you visited which show the result.',
        );
      context.finish(status, schema ? typed(answer, schema) : answer, evidence);
    },
  });
}

function typed(answer: unknown, schema: ZodType): unknown {
  if (schema.safeParse(answer).success) return answer;
  const value = typeof answer === 'string' ? fromJson(answer) : answer;
  refuseExcess(value);
  const issues = schema.safeParse(value).error?.issues ?? [];
  if (issues.length === 0) return value;
  const problems = issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'the answer'}: ${message}`);
  throw new ActionError(`The answer does not fit its schema. ${problems.join('; ')}.`);
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
