import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { jsonOf } from '../../common/json.ts';
import { readLog } from '../../common/read-text.ts';
import { unpublishable, withheld } from '../../store/publishing.ts';
import { type Run, RunFolder, toJson } from '../../store/run-folder.ts';
import type { Row } from '../../store/schema.ts';
import { trialPath } from '../../store/trial-id.ts';

const LEDGER = 'ledger.jsonl';
const IN_PLACE_OF_A_GOAL = 'This task is not published: its goal, steps and answer are left out.';

/** Copies a run, keeping only the figures of the trials that may not be published. */
export function copyForPublishing(source: RunFolder, path: string): void {
  const run = source.read();
  const barred = unpublishable(run);
  if (barred.size === 0) {
    cpSync(source.path, path, { recursive: true });
    return;
  }

  // Any other file in the folder, such as a report, an export or a log, may quote those trials.
  const copy = new RunFolder(path);
  copy.writeManifest(run.manifest);
  if (existsSync(join(source.path, LEDGER))) cpSync(join(source.path, LEDGER), join(path, LEDGER));
  const everyRow = readLog(join(source.path, 'results.jsonl'))
    .split('\n')
    .flatMap((line) => (jsonOf(line) as Row | undefined) ?? []);
  const lines = everyRow.map((row) => `${JSON.stringify(barred.has(row.scenario) ? withheld(row) : row)}\n`);
  copy.write('results.jsonl', lines.join(''));
  for (const row of run.rows) {
    if (barred.has(row.scenario)) {
      const summary = { ...withheld(row), goal: IN_PLACE_OF_A_GOAL, blocked: [] };
      copy.write(join('trials', trialPath(row), 'summary.json'), toJson(summary));
    } else if (existsSync(source.trialFolder(row))) {
      cpSync(source.trialFolder(row), copy.trialFolder(row), { recursive: true });
    }
  }
}

/** Whether a run holds words that a copy for publishing would leave out. */
export function holdsPrivateWords(run: Run): boolean {
  const barred = unpublishable(run);
  return run.rows.some((row) => barred.has(row.scenario) && !isDeepStrictEqual(row, withheld(row)));
}
