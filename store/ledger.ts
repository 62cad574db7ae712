import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { jsonOf } from '../common/json.ts';
import { reaches } from '../common/money.ts';
import { hashOf } from './identity.ts';
import { LineFollower } from './line-follower.ts';
import { Charge, type Job, type Row, type TrialId } from './schema.ts';

/** A run's ledger.jsonl: a line for each model call, written as the call ends, so that it outlasts a kill. */
export class Ledger {
  readonly #file: string;
  readonly #follower: LineFollower;
  readonly #spentByShard = new Map<string | null, number>();

  constructor(file: string) {
    this.#file = file;
    this.#follower = new LineFollower(file);
  }

  exists(): boolean {
    return existsSync(this.#file);
  }

  /** Each write starts a line too, so that half a line from a killed process takes no other with it. */
  add(...charges: Charge[]): void {
    if (charges.length > 0) appendFileSync(this.#file, `\n${charges.map((one) => JSON.stringify(one)).join('\n')}\n`);
  }

  /** One sum for each try. */
  read(): Charge[] {
    const sums = new Map<string, Charge>();
    for (const charge of chargesIn(this.exists() ? readFileSync(this.#file, 'utf8').split('\n') : [])) {
      const { costUsd = 0, unpricedCalls = 0 } = sums.get(charge.try) ?? {};
      sums.set(charge.try, {
        ...charge,
        costUsd: costUsd + charge.costUsd,
        unpricedCalls: unpricedCalls + charge.unpricedCalls,
      });
    }
    return [...sums.values()];
  }

  /** Why no more may be spent, if so. Shards on other machines cannot see each other, so each keeps to an equal share. */
  whyExhausted(capUsd: number | undefined, shard: Job['shard'] = null): string | undefined {
    if (capUsd === undefined || !this.exists()) return undefined;
    const spent = this.#spentByShard;
    for (const charge of chargesIn(this.#follower.read()))
      spent.set(charge.shard, (spent.get(charge.shard) ?? 0) + charge.costUsd);
    const totalUsd = [...spent.values()].reduce((sum, usd) => sum + usd, 0);
    if (reaches(totalUsd, capUsd)) return `The run has reached its cost cap of $${capUsd}.`;
    if (!shard || !reaches(spent.get(shardLabel(shard)) ?? 0, capUsd / shard.total)) return undefined;
    return `Shard ${shardLabel(shard)} has reached its share of the run's cost cap of $${capUsd}.`;
  }
}

export function chargeFor(
  { project, scenario, seed, repeat, hazard }: TrialId,
  payer: Pick<Charge, 'try' | 'by' | 'shard'>,
  costUsd: number | null,
): Charge {
  const cost = { costUsd: costUsd ?? 0, unpricedCalls: costUsd === null ? 1 : 0 };
  return { project, scenario, seed, repeat, hazard, ...payer, ...cost };
}

/** For a run that has no ledger: what every line of its results.jsonl, the replaced ones too, says was paid. */
export function chargesInRows(lines: Row[]): Charge[] {
  const charges = lines.flatMap((row) => {
    const { project, scenario, seed, repeat, hazard, durationMs, costUsd, judge } = row;
    // A line that only amends a trial repeats what was paid before, under the same id.
    const paid = (by: Charge['by'], usd: number | null | undefined, what: unknown): Charge[] => {
      const id = hashOf([project, scenario, seed, repeat, hazard, durationMs, by, what]);
      return usd && !row.reusedFrom ? [chargeFor(row, { try: id, by, shard: null }, usd)] : [];
    };
    return [...paid('agent', costUsd, costUsd), ...paid('judge', judge?.costUsd, judge)];
  });
  return [...new Map(charges.map((charge) => [charge.try, charge])).values()];
}

export function shardLabel(shard: Job['shard']): string | null {
  return shard && `${shard.current}/${shard.total}`;
}

function chargesIn(lines: string[]): Charge[] {
  return lines.flatMap((line) => (line ? (Charge.safeParse(jsonOf(line)).data ?? []) : []));
}
