import type { Agent } from '../engine/agents/agent.ts';
import { type Holdings, note } from './notebook.ts';

const TRIALS_APART = 50;
let trials = 0;

/** Counts a trial, and now and then notes what this process holds. It needs Node's `--expose-gc`. */
export function countTrial(who: Holdings['who']): void {
  if (++trials % TRIALS_APART !== 0 || !globalThis.gc) return;
  globalThis.gc();
  const listeningPorts = process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
  const heapBytes = process.memoryUsage().heapUsed;
  note('holdings', { run: process.env.SKIDPAD_RUN ?? '', who, trials, heapBytes, listeningPorts });
}

export function watched(run: Agent['run']): Agent['run'] {
  return (task, session) => {
    countTrial('worker');
    return run(task, session);
  };
}
