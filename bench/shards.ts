import { copyFileSync, mkdirSync } from 'node:fs';
import type { RunFolder } from '../store/run-folder.ts';
import { benchPath } from './notebook.ts';
import { runPlaywright, runTests } from './runs.ts';
import type { Finding } from './table.ts';

const SHARDS = 8;
const ARGS = ['--grep=@smoke', '--project=reference', '--project=sloppy', '--project=noop', '--repeat-each=2'];

export async function eightShards(): Promise<Finding[]> {
  console.error(`One run, and the same in ${SHARDS} shards…`);
  const whole = await runTests(ARGS);
  mkdirSync(benchPath('blobs'));
  for (let shard = 1; shard <= SHARDS; shard++) {
    const blob = benchPath('shard', 'report.zip');
    await runTests([...ARGS, `--shard=${shard}/${SHARDS}`], { env: { PLAYWRIGHT_BLOB_OUTPUT_FILE: blob } });
    copyFileSync(blob, benchPath('blobs', `report-${shard}.zip`));
  }
  const merged = await runPlaywright(['merge-reports', benchPath('blobs')]);

  const [wanted, found] = [rowsOf(whole.folder), rowsOf(merged.folder)];
  const differing = wanted.filter((row) => !found.includes(row));
  for (const row of differing) console.error(`The merged run lacks ${row}`);
  return [
    {
      measure: `Rows of ${SHARDS} merged shards that equal those of one run`,
      ours: `${wanted.length - differing.length} of ${found.length}`,
      beside: `One run: ${wanted.length}`,
      ratio: (wanted.length - differing.length) / Math.max(wanted.length, found.length),
      target: { atLeast: 1 },
    },
  ];
}

/** Without what a clock decides: the time taken, and the length of pages that show a time. */
function rowsOf(folder: RunFolder): string[] {
  return folder.read().rows.map((row) => JSON.stringify({ ...row, durationMs: 0, observedCharacters: 0 }));
}
