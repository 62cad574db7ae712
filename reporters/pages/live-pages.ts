import { messageOf } from '../../common/errors.ts';
import type { Run, RunFolder } from '../../store/run-folder.ts';
import { buildLeaderboard } from '../board/leaderboard.ts';
import { PULSE_MS } from './data.ts';
import { runData } from './run-data.ts';
import { writePulse, writeRunData, writeShell } from './write-pages.ts';

const SHORTEST_PAUSE_MS = 2000;
/** So refreshing takes at most a twentieth of the reporter's time, however large the run grows. */
const PAUSE_PER_BUILD_TIME = 20;

/** Keeps the pages of a run up to date while it goes on. */
export class LivePages {
  readonly #folder: RunFolder;
  readonly #readRun: () => Run;
  readonly #pulse: NodeJS.Timeout;
  #timer: NodeJS.Timeout | undefined;
  #pauseMs = SHORTEST_PAUSE_MS;

  constructor(folder: RunFolder, readRun: () => Run) {
    this.#folder = folder;
    this.#readRun = readRun;
    this.#pulse = setInterval(() => withoutHarm(() => writePulse(folder)), PULSE_MS).unref();
    withoutHarm(() => {
      this.#refresh();
      writeShell(folder);
    });
  }

  refreshSoon(): void {
    this.#timer ??= setTimeout(() => withoutHarm(() => this.#refresh()), this.#pauseMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
    clearInterval(this.#pulse);
  }

  #refresh(): void {
    this.#timer = undefined;
    const startedAt = performance.now();
    const run = this.#readRun();
    writeRunData(this.#folder, runData(run, buildLeaderboard(run), true));
    this.#pauseMs = Math.max(SHORTEST_PAUSE_MS, (performance.now() - startedAt) * PAUSE_PER_BUILD_TIME);
  }
}

/** What is only for show must not end a paid run. */
export function withoutHarm(write: () => void): void {
  try {
    write();
  } catch (error) {
    console.error(`The report's pages were not updated: ${messageOf(error)}`);
  }
}
