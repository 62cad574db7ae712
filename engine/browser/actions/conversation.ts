import { z } from 'zod';
import { answerExcess } from '../../../common/answer-limits.ts';
import { Claim } from '../../../store/schema.ts';
import { defineAction } from './action.ts';
import { ActionError } from './action-error.ts';

export const askUser = defineAction({
  name: 'ask_user',
  description: 'Ask the user for a detail that the goal lacks.',
  input: z.object({ question: z.string().min(1) }),
  readOnly: true,
  async run(context, { question }) {
    return { text: `The user says: ${context.askUser(question)}` };
  },
});

export const FinishInput = z.object({
  status: Claim,
  // Any JSON is taken, but some providers refuse a parameter without a type.
  answer: z.unknown().optional().meta({
    type: 'string',
    description: 'Only the value asked for, as JSON for a list or record; or why it is not done',
  }),
});

export const finish = defineAction({
  name: 'finish',
  description:
    'End the task: "success" if it is done, "infeasible" if the site makes it impossible, else "failure". With those two, the reason alone will do as the answer.',
  input: FinishInput,
  readOnly: true,
  async run(context, { status, answer = null }) {
    refuseExcess(answer);
    context.finish(status, answer);
  },
});

export function refuseExcess(answer: unknown): void {
  const excess = answerExcess(answer);
  if (excess) throw new ActionError(`The answer ${excess}; give only the value asked for.`);
}
