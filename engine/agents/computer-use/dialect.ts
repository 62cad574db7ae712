import type { ZodType } from 'zod';
import { explainFailure } from '../../browser/actions/failure.ts';
import type { ActionResult, Session } from '../../browser/actions/session.ts';
import type { ModelClient } from '../model/client.ts';
import type { Connection } from '../model/connection.ts';
import type { Reply } from '../model/protocol.ts';
import type { Camera, Gestures } from './gestures.ts';

export interface Desk {
  session: Session;
  gestures: Gestures;
  camera: Camera;
  viewport: { width: number; height: number };
  client: ModelClient;
  connection: Connection;
}

/** One provider's side of a conversation with its computer tool. */
export interface Dialect {
  /** Gets the model's next reply. `hasCalls` is false where it has nothing to carry out. */
  ask(): Promise<Reply & { hasCalls: boolean }>;
  /** Carries out the calls of the last reply, and keeps their results for the next request. */
  act(): Promise<void>;
  /** Answers the last reply with words, and carries out none of it. */
  tell(text: string): void;
}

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
