import type { Change, CheckResult, Mismatch } from '../../../store/schema.ts';
import { placeOf, type World } from './worlds.ts';

/** One thing that is amiss in a world: a change that is not allowed, a check that fails, or a value that fails it. */
export type Flaw = { change: Change } | { check: CheckResult; mismatch?: Mismatch };

/** By a key that is the same in each world which has the flaw. */
export function flawsOf({ checks, diff }: World): Map<string, Flaw> {
  const flaws = new Map<string, Flaw>();
  const add = (parts: string[], flaw: Flaw): void => {
    let count = 0;
    while (flaws.has(JSON.stringify([...parts, count]))) count++;
    flaws.set(JSON.stringify([...parts, count]), flaw);
  };
  for (const change of diff) if (!change.allowed) add([placeOf(change)], { change });
  for (const check of checks.filter(({ passed, kind }) => !passed && kind !== 'collateral')) {
    for (const mismatch of check.mismatches ?? []) {
      const { kind, path, expected, actual } = mismatch;
      // An item's index moves as the list fills.
      const place = path.replace(/(^|\.)\d+(?=\.|$)/g, '');
      if (kind !== 'answer') add([check.name, place, actual, kind === 'missing' ? expected : ''], { check, mismatch });
    }
    add([check.name], { check });
  }
  return flaws;
}
