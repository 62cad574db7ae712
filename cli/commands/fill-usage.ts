import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { UserError } from '../../common/errors.ts';
import { jsonOf } from '../../common/json.ts';
import { LoggedCall } from '../../engine/agents/proxy/call.ts';
import { addUsage, type Usage } from '../../engine/browser/actions/usage.ts';
import { writeReports } from '../../reporters/pages/write-reports.ts';
import { plural } from '../../reporters/text/figures.ts';
import { claimRun } from '../../store/claim.ts';
import { chargeFor } from '../../store/ledger.ts';
import type { RunFolder } from '../../store/run-folder.ts';

/**
 * Gives rows without usage that of the calls which were logged while they ran. Where trials overlap, a call goes to the
 * one whose goal it quotes; where that does not settle it, none of them is filled in.
 */
export async function fillUsage(folder: RunFolder, log: string): Promise<void> {
  if (!existsSync(log)) throw new UserError(`There is no log at ${log}. Name it with --log.`);
  claimRun(folder);
  const { manifest, rows } = folder.read();
  const callers = new Set(manifest.projects.filter(({ kind }) => kind !== 'human').map(({ name }) => name));
  const trials = rows
    .filter(({ project, control, reusedFrom }) => callers.has(project) && !control && !reusedFrom)
    .flatMap((row) => {
      const { goal = '', span } = folder.readSummary(row) ?? {};
      return span
        ? [
            {
              row,
              goal: JSON.stringify(goal).slice(1, -1),
              span,
              usage: undefined as Usage | undefined,
              isUnclear: false,
            },
          ]
        : [];
    });

  let number = 0;
  let torn: number | undefined;
  for await (const line of createInterface({ input: createReadStream(log) })) {
    number++;
    if (line.trim() === '') continue;
    // Only the last line may be torn, by a proxy that was killed.
    if (torn) throw new UserError(`${log}, line ${torn}, is not a logged call.`);
    const call = LoggedCall.safeParse(jsonOf(line.trim())).data;
    if (!call) torn = number;
    if (!call || call.status >= 400) continue;
    const running = trials.filter(({ span }) => span.from <= call.at && call.at <= span.to);
    const quoted = running.filter(({ goal }) => line.includes(goal));
    const owners = quoted.length > 0 ? quoted : running;
    for (const owner of owners)
      Object.assign(owner, { usage: addUsage(owner.usage, call), isUnclear: owner.isUnclear || owners.length > 1 });
  }

  const lacking = trials.filter(({ row }) => row.tokens === null);
  const filled = lacking.filter(({ usage, isUnclear }) => usage?.tokens && !isUnclear);
  for (const { row, usage } of filled) {
    folder.amendRow({ ...row, ...usage });
    // An agent may have reported a cost without its tokens.
    const costUsd = usage?.costUsd ? usage.costUsd - (row.costUsd ?? 0) : null;
    folder.ledger.add(chargeFor(row, { try: randomUUID(), by: 'agent', shard: null }, costUsd));
  }
  if (filled.length > 0) writeReports(folder);
  const unclear = lacking.filter(({ isUnclear }) => isUnclear).length;
  console.log(`Filled in ${filled.length} of ${plural(lacking.length, 'row')} without usage.`);
  if (unclear > 0)
    console.log(`${unclear} ran beside others whose calls cannot be told from theirs; run those with --workers=1.`);
}
