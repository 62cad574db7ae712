import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { SkidpadProject } from '../../../fixtures/projects/agent-project.ts';
import { variable } from '../../../store/settings.ts';
import type { Session } from '../../browser/actions/session.ts';
import type { Task } from '../agent.ts';
import { Bridge } from './bridge.ts';
import { Episode } from './episode.ts';
import { stepProject } from './project.ts';

const FAREWELL_TIMEOUT_MS = 4000;

/** What the environment puts in SKIDPAD_GYM as it starts `playwright test`. */
const Link = z.object({
  port: z.int(),
  token: z.string(),
  html: z.boolean(),
  tree: z.boolean(),
  screenshot: z.boolean(),
  viewport: z.object({ width: z.int(), height: z.int() }),
});
type Link = z.infer<typeof Link>;

/** The project `gym`, whose agent is whoever calls `step` on the Gymnasium environment. */
export function gymAgent(): SkidpadProject {
  const written = variable('SKIDPAD_GYM');
  const link = written ? Link.parse(JSON.parse(written)) : undefined;
  const required = (): Link => {
    if (link) return link;
    throw new UserError('The project gym is started by the Gymnasium environment; see docs/agents/step.md.');
  };
  const project = stepProject({ name: 'gym', ...link }, (task, session) => play(required(), task, session), required);
  const use = { ...project.use, ...(link && { viewport: link.viewport }) };
  return { ...project, use };
}

async function play(link: Link, task: Task, session: Session): Promise<void> {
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
