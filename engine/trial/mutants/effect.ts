import type { Change } from '../../../store/schema.ts';

/** The ids that `newId` gives, which depend on how many things were made before. */
const NEW_ID = /-9\d{3}\b/g;

/** What an attempt did to its sites, as a text that is the same for two that did the same. */
export function effectOf(diff: readonly Change[]): string {
  return diff
    .map(({ allowed, before, ...change }) => JSON.stringify(change).replace(NEW_ID, '-new'))
    .sort()
    .join('\n');
}
