import type { ZodType } from 'zod';
import type { Tokens } from '../../../store/schema.ts';
import { explainFailure } from '../../browser/actions/failure.ts';
import type { ActionResult, Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import type { Camera, Gestures } from './gestures.ts';

export interface Desk {
  task: Task;
  session: Session;
  gestures: Gestures;
  camera: Camera;
  viewport: { width: number; height: number };
  /** The tool's version, where the provider has several. */
  tool: string | undefined;
  /** Posts to the model, with retries, and counts the reply's tokens. */
  ask<Reply>(
    path: string,
    body: object,
    schema: ZodType<Reply>,
    tokensOf: (reply: Reply) => Tokens | null,
    headers?: Record<string, string>,
  ): Promise<Reply>;
}

/** One provider's loop. It resolves with the model's closing words, which come in a reply with no call. */
export type Dialect = (desk: Desk, apiKey: string | undefined) => Promise<string | undefined>;

/** How many screenshots stay in a conversation. */
export const KEPT_SCREENSHOTS = 3;

/** Does a call whose arguments fit `schema`; one that does not costs a step, and is told why. */
export function carryOut<Call>(
  session: Session,
  schema: ZodType<Call>,
  raw: unknown,
  act: (call: Call) => Promise<ActionResult>,
): Promise<ActionResult> {
  const { data, error } = schema.safeParse(raw);
  return error ? session.reject('computer', raw, explainFailure(error)) : act(data);
}
