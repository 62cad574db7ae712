import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { Bridge } from './bridge.ts';
import { Episode } from './episode.ts';

const FAREWELL_TIMEOUT_MS = 4000;

/** What the environment puts in SKIDPAD_GYM as it starts `playwright test`. */
export const Link = z.object({
  port: z.int(),
  token: z.string(),
  html: z.boolean(),
  tree: z.boolean(),
  screenshot: z.boolean(),
  viewport: z.object({ width: z.int(), height: z.int() }),
});
export type Link = z.infer<typeof Link>;

/** The agent is whoever calls `step` on the Gymnasium environment. */
export async function runGym(link: Link, task: Task, session: Session): Promise<void> {
  const socket = connect(link.port, '127.0.0.1');
  await once(socket, 'connect');
  const lines = createInterface({ input: socket });
  // A broken connection is the environment going away, as a closed one is.
  lines.on('error', () => undefined);
  socket.on('error', () => undefined).on('close', () => session.stop());
  const send = (value: unknown): void => void socket.write(`${JSON.stringify(value)}\n`);
  try {
    const bridge = new Bridge({ send, lines }, session.signal);
    const episode = new Episode(task, session, link);
    send({ type: 'hello', token: link.token });
    await episode.play(async (observation) => (await bridge.ask(observation)) ?? { action: null });
    if (!socket.writable) return;
    const last = await withTimeout(FAREWELL_TIMEOUT_MS, episode.observe());
    if (last) bridge.show('end', last);
    await withTimeout(FAREWELL_TIMEOUT_MS, new Promise<void>((resolve) => socket.end(resolve)));
  } finally {
    socket.destroy();
  }
}
