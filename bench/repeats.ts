import { availableParallelism } from 'node:os';
import { runTests } from './runs.ts';
import type { Finding } from './table.ts';

const REPEATS = 5;

/** A reference that does not pass fails the run, which then names it. */
export async function everyReferenceRepeated(): Promise<Finding[]> {
  const workers = 3 * availableParallelism();
  console.error(`Every reference ${REPEATS} times, ${workers} at a time…`);
  const { folder } = await runTests(['--project=reference', `--repeat-each=${REPEATS}`, `--workers=${workers}`]);
  const { manifest, rows } = folder.read();
  const passes = rows.filter(({ verdict }) => verdict === 'pass').length;
  return [
    {
      measure: `References that pass, ${REPEATS} times over, ${workers} workers`,
      ours: String(passes),
      beside: `Planned: ${manifest.trials.length}`,
      ratio: passes / manifest.trials.length,
      target: { atLeast: 1 },
    },
  ];
}
