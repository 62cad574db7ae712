import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Session } from '../../browser/actions/session.ts';
import { ExcessError } from '../agent.ts';
import { processTree, signalAll } from './process-tree.ts';
import { endingIn, inSandbox, type Sandbox } from './sandbox.ts';

const MAX_LINE_CHARACTERS = 8_000_000;
const MAX_OUTPUT_CHARACTERS = 64_000_000;
/** How a last word begins. Any other line that is too long is only cut. */
const MESSAGE = /^\s*\{.*("type"\s*:\s*"(done|action)"|"answer"\s*:)/;
const TERM_GRACE_MS = 2000;
// Output still in the pipe after an exit; a child that holds the pipe open is not waited for.
const DRAIN_MS = 300;

export const CLEAN_EXIT = 'exited with code 0';

export interface Program {
  /** A line for the shell, or a program and its arguments. */
  command: string | readonly string[];
  /** Its whole environment. */
  env: Record<string, string | undefined>;
  /** How its AGENT_TRIAL_ID begins, by which a run knows the processes that it has left. */
  runMark: string;
  /** Without one it runs bare. */
  sandbox: Sandbox | undefined;
}

export interface AgentProcess {
  /** Writes one JSON line. */
  send(value: unknown): void;
  closeInput(): void;
  /** Standard output. It ends with the process, and throws past the limit on output. */
  lines: AsyncIterable<string>;
  /** How the process ended, in words. */
  exited: Promise<string>;
  /** Ends the process and all that it started. */
  end(): Promise<void>;
}

/** Starts an agent's program. Its standard error goes to the log. */
export function startProcess({ command, env, runMark, sandbox }: Program, session: Session): AgentProcess {
  const mark = runMark + randomUUID();
  const [program = '', ...args] = sandbox
    ? inSandbox(sandbox, typeof command === 'string' ? ['/bin/sh', '-c', command] : command)
    : [command].flat();
  const child = spawn(program, args, {
    shell: !sandbox && typeof command === 'string',
    env: { ...env, AGENT_TRIAL_ID: mark },
    detached: process.platform !== 'win32',
  });
  child.stdin.on('error', () => undefined);

  let written = 0;
  async function* linesOf(stream: Readable): AsyncGenerator<string> {
    let partial = '';
    let isOverlong = false;
    try {
      for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
        written += chunk.length;
        if (written > MAX_OUTPUT_CHARACTERS || isOverlong) break;
        const lines = chunk.split('\n');
        lines[0] = partial + lines[0];
        partial = (lines.pop() ?? '').slice(0, MAX_LINE_CHARACTERS);
        isOverlong =
          partial.length === MAX_LINE_CHARACTERS && stream === child.stdout && MESSAGE.test(partial.slice(0, 200));
        for (const line of lines) yield line.replace(/\r$/, '');
      }
    } catch {
      // The pipe was closed under the reader, after the exit.
    }
    if (isOverlong)
      throw new ExcessError(`The agent wrote a message longer than the limit of ${MAX_LINE_CHARACTERS / 1e6} MB.`);
    if (partial) yield partial;
    if (written <= MAX_OUTPUT_CHARACTERS) return;
    void end();
    if (stream === child.stdout)
      throw new ExcessError(`The agent wrote more than the limit of ${MAX_OUTPUT_CHARACTERS / 1e6} MB of output.`);
  }

  let firstComplaint: string | undefined;
  const logged = (async () => {
    for await (const line of linesOf(child.stderr)) {
      firstComplaint ??= line;
      session.log(`${line}\n`);
    }
  })();
  const exited = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(`could not start (${error.message})`));
    child.once('exit', async (code, signal) => {
      if (sandbox && code) await withTimeout(DRAIN_MS, logged);
      const ending = signal ? `was ended by ${signal}` : sandbox && endingIn(code ?? 0, firstComplaint);
      resolve(ending ?? `exited with code ${code}`);
    });
  });
  void exited.then(async () => {
    // A reader that is busy with a step leaves its lines in the stream's buffer.
    for (const stream of [child.stderr, child.stdout]) {
      do await sleep(DRAIN_MS);
      while (!stream.destroyed && stream.readableLength > 0 && !session.signal.aborted);
      stream.destroy();
    }
  });

  const kill = (signal: NodeJS.Signals, known: number[] = []): number[] => {
    if (child.pid === undefined) return [];
    if (process.platform === 'win32') {
      if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      return [];
    }
    const tree = [...new Set([...known, ...processTree(child.pid, mark)])];
    // bubblewrap passes no signal on, and its end would be taken for the program's.
    const spared = signal === 'SIGTERM' && sandbox?.tool.kind === 'bubblewrap' ? child.pid : undefined;
    signalAll(
      tree.filter((pid) => pid !== spared),
      signal,
    );
    return tree;
  };
  const killNow = (): void => void kill('SIGKILL');
  process.once('exit', killNow);

  let ending: Promise<void> | undefined;
  const end = (): Promise<void> => {
    ending ??= (async () => {
      const tree = kill('SIGTERM');
      const isAlive = (): boolean => tree.length > 0 && processTree(child.pid ?? 0, mark).length > 0;
      for (const deadline = Date.now() + TERM_GRACE_MS; isAlive() && Date.now() < deadline; ) await sleep(50);
      kill('SIGKILL', tree);
      process.off('exit', killNow);
      await Promise.all([exited, logged]);
    })();
    return ending;
  };

  return {
    send: (value) => void child.stdin.write(`${JSON.stringify(value)}\n`),
    closeInput: () => void child.stdin.end(),
    lines: linesOf(child.stdout),
    exited,
    end,
  };
}
