import { setTimeout as sleep } from 'node:timers/promises';
import type { TrialRecord } from '../store/schema.ts';
import { replaying, startModelServer } from '../tests/support/model-server.ts';
import { withCopies } from './copies.ts';
import { runTests } from './runs.ts';
import type { Finding } from './table.ts';

const THINKING_MS = 2000;
const WORKERS = 16;

/** The built-in agent against a scripted endpoint. There is a copy of the workload for each worker, and the whole command is timed. */
export async function manyWorkers(recordings: TrialRecord[]): Promise<Finding[]> {
  const reply = replaying(recordings);
  const endpoint = await startModelServer((body) => sleep(THINKING_MS, reply(body)));
  const scenarios = recordings.map(({ row }) => row.scenario);
  const trialsAMinute = (workers: number): Promise<number> =>
    withCopies(scenarios, workers, async (copies) => {
      console.error(`${scenarios.length * workers} trials at 2 s a step, ${workers} at a time…`);
      const env = { ...copies, SKIDPAD_DELAYED_BASE_URL: endpoint.url };
      const { folder, ms } = await runTests(['--project=delayed', `--workers=${workers}`], { env });
      return (folder.read().rows.length / ms) * 60_000;
    });
  try {
    const [one, many] = [await trialsAMinute(1), await trialsAMinute(WORKERS)];
    return [
      {
        measure: `Trials a minute, ${WORKERS} workers, 2 s a step`,
        ours: many.toFixed(1),
        beside: `1 worker: ${one.toFixed(1)}`,
        ratio: many / one,
        target: { atLeast: 10 },
      },
    ];
  } finally {
    await endpoint.close();
  }
}
