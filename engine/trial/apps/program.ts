import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../../common/errors.ts';
import { withTimeout } from '../../../common/with-timeout.ts';
import type { Command } from './definition.ts';

export type Environment = Record<string, string | undefined>;

export const MAX_SET_UP_MS = 600_000;
const KEEPER = fileURLToPath(new URL('./keeper.js', import.meta.url));
const KEPT_CHARACTERS = 1_000_000;
/** A trial's error holds 2,000. */
const SHOWN_CHARACTERS = 1500;
const DRAIN_MS = 300;
/** Applications print their DATABASE_URL. */
const PASSWORD_IN_URL = /(:\/\/[^\s:/]*:)[^\s/]+@/g;

/** One of an application's commands. Nothing that it starts outlives it, or this process. */
export class Program {
  /** Undefined while it runs. */
  exitCode: number | undefined;
  output = '';
  readonly exited: Promise<void>;
  readonly #closeInput: () => void;
  #log = '';

  constructor(command: Command, env: Environment) {
    const mark = randomUUID();
    const keeper = spawn(process.execPath, [KEEPER, mark, JSON.stringify(command)], {
      env: { ...env, SKIDPAD_INTERNAL_APP_PROCESS: mark },
      // A signal to the worker's whole group must leave the keeper to do its work.
      detached: true,
      windowsHide: true,
    });
    const note = (text: string): void => {
      this.#log = (this.#log + text).slice(-KEPT_CHARACTERS);
    };
    keeper.stderr.setEncoding('utf8').on('data', note);
    keeper.stdout.setEncoding('utf8').on('data', (text: string) => {
      note(text);
      this.output = (this.output + text).slice(-KEPT_CHARACTERS);
    });
    this.#closeInput = () => keeper.stdin.destroy();
    const drained = new Promise((resolve) => keeper.once('close', resolve));
    this.exited = new Promise<number | null>((resolve) => {
      keeper.once('exit', resolve).once('error', ({ message }) => {
        note(message);
        resolve(null);
      });
    }).then(async (code) => {
      await withTimeout(DRAIN_MS, drained);
      this.exitCode = code ?? 1;
    });
  }

  /** An error that ends with the last of what the program printed. */
  fault(what: string): UserError {
    const log = stripVTControlCharacters(this.#log)
      .replace(PASSWORD_IN_URL, '$1[key]@')
      .trim()
      .slice(-SHOWN_CHARACTERS);
    return new UserError(`${what}. ${log ? `Its log ends:\n${log}` : 'It printed nothing.'}`);
  }

  async end(): Promise<void> {
    this.#closeInput();
    await this.exited;
  }
}

export async function runToEnd(command: Command, env: Environment): Promise<string> {
  const program = new Program(command, env);
  await withTimeout(MAX_SET_UP_MS, program.exited);
  const { exitCode } = program;
  await program.end();
  if (exitCode === 0) return program.output;
  // Its arguments may hold a password.
  const name = typeof command === 'string' ? command.trim().split(/\s/)[0] : command[0];
  throw program.fault(
    `${name} ${exitCode === undefined ? `took over ${MAX_SET_UP_MS / 1000} s` : `exited with code ${exitCode}`}`,
  );
}
