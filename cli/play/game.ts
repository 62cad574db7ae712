import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import type { Line } from '../../engine/agents/play/line.ts';
import { Reply, type Turn } from '../../engine/agents/play/turns.ts';

const OUTPUT_KEPT = 200_000;
/** For the last trial's checks and the reports, on a busy machine. */
const WIND_DOWN_MS = 180_000;
const NO_TASK: Reply = {
  ok: false,
  text: 'No task is under way: none is dealt yet, or it has ended, by finish or at a limit. Go on with "next".',
};

/** One `playwright test`, whose trials are dealt to a player one at a time. What it prints is held back until it ends. */
export class Game {
  readonly ended: Promise<unknown>;
  readonly #runner: ChildProcess;
  readonly #changes = new EventEmitter();
  /** The line to the trial that waits for the player, or is being played. */
  #trial: { line: Line; isDealt: boolean } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #output = '';
  #dealt = 0;
  #status: 'running' | 'stopping' | 'ended' = 'running';

  constructor(args: string[], env: NodeJS.ProcessEnv) {
    this.#runner = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
    for (const stream of [this.#runner.stdout, this.#runner.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-OUTPUT_KEPT);
      });
    }
    this.ended = once(this.#runner, 'close').finally(() => {
      this.#status = 'ended';
      this.#trial = undefined;
      this.#changes.emit('change');
    });
  }

  /** The runner's words. They name scenarios and verdicts. */
  get output(): string {
    // A player is in no config, so `resume` cannot find one.
    return stripVTControlCharacters(this.#output)
      .replace(/"npx skidpad resume (\S+)" runs the rest/g, 'To play the rest, start the same game with --run $1')
      .trim();
  }

  seat(line: Line): void {
    this.#trial?.line.close();
    this.#trial = { line, isDealt: false };
    if (this.#status !== 'running') this.#leave();
    this.#changes.emit('change');
  }

  /** Waits for a trial, and says whether one has come or the run has ended. */
  async hasTrial(): Promise<boolean> {
    while (!this.#trial && this.#status !== 'ended') await once(this.#changes, 'change');
    return this.#trial !== undefined;
  }

  /** Takes turns in the order that they came. Undefined when no task is left. */
  play(turn: Turn): Promise<Reply | undefined> {
    const reply = this.#queue.then(() => (turn.verb === 'next' ? this.#deal(turn) : this.#pass(turn)));
    this.#queue = reply;
    return reply;
  }

  /** A task under way is graded as it stands. The next trial finds its line closed, and ends the run. */
  async stop(): Promise<void> {
    if (this.#status === 'running') {
      this.#status = 'stopping';
      this.#leave();
      setTimeout(() => this.#runner.kill('SIGKILL'), WIND_DOWN_MS).unref();
    }
    await this.ended;
  }

  async #deal(turn: Turn): Promise<Reply | undefined> {
    while (await this.hasTrial()) {
      const trial = this.#trial;
      if (!trial) continue;
      const isNew = !trial.isDealt;
      trial.isDealt = true;
      const reply = await this.#ask(trial.line, turn);
      if (!reply) continue;
      if (isNew) this.#dealt++;
      return { ...reply, text: `Task ${this.#dealt}${isNew ? '' : ', still under way'}\n${reply.text}` };
    }
    return undefined;
  }

  async #pass(turn: Turn): Promise<Reply> {
    return (this.#trial?.isDealt && (await this.#ask(this.#trial.line, turn))) || NO_TASK;
  }

  async #ask(line: Line, turn: Turn): Promise<Reply | undefined> {
    line.write(turn);
    const reply = Reply.safeParse(await line.read()).data;
    if ((!reply || reply.isOver) && this.#trial?.line === line) this.#leave();
    return reply;
  }

  #leave(): void {
    this.#trial?.line.close();
    this.#trial = undefined;
  }
}
