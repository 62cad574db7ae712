import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reaches } from '../common/money.ts';
import { LineFollower } from './line-follower.ts';
import { RunFolder } from './run-folder.ts';
import { scratchFolder } from './scratch.ts';
import type { Settings } from './settings.ts';

const LEDGER_VARIABLE = 'SKIDPAD_INTERNAL_LEDGER';

/** Opens the ledger that all workers share, with what the run has cost so far. */
export function openLedger({ runCostCapUsd, out, runId }: Settings): void {
  if (runCostCapUsd === undefined) return;
  const file = join(scratchFolder('ledger'), 'spent');
  writeFileSync(file, `${runId ? new RunFolder(join(out, runId)).spentUsd() : 0}\n`);
  process.env[LEDGER_VARIABLE] = file;
}

/** Each call's cost is one short appended line, which no other worker's can split. */
export function charge(costUsd: number | null): void {
  const file = process.env[LEDGER_VARIABLE];
  if (file && costUsd) appendFileSync(file, `${costUsd}\n`);
}

let tally: { ledger: LineFollower; spentUsd: number } | undefined;

/** Why the run may spend no more, if so. */
export function runCapReached({ runCostCapUsd }: Settings): string | undefined {
  const file = process.env[LEDGER_VARIABLE];
  if (!file || runCostCapUsd === undefined) return undefined;
  tally ??= { ledger: new LineFollower(file), spentUsd: 0 };
  for (const line of tally.ledger.read()) tally.spentUsd += Number(line);
  return reaches(tally.spentUsd, runCostCapUsd) ? `The run has reached its cost cap of $${runCostCapUsd}.` : undefined;
}
