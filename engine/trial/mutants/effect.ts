import type { SpecRun } from '../spec-run.ts';

/** The end of an id that `newId` gave. Its number depends on how many things were made before. */
export const NEW_ID = /-9\d{3}\b/;

/** What an attempt did to its sites, as a text that is the same for two that did the same. */
export function effectOf({ diff = [], host }: SpecRun): string {
  const changes = diff.filter(({ operation }) => operation !== 'act').map(({ allowed, ...change }) => textOf(change));
  const acts = (mayRepeat: true | undefined): string[] =>
    host.sites
      .flatMap((site) => site.acts)
      .filter(({ rule }) => rule.mayRepeat === mayRepeat)
      .map(({ type, data, audience }) => textOf([type, data, audience]));
  return [...changes, ...acts(undefined), ...new Set(acts(true))].sort().join('\n');
}

export function textOf(value: unknown): string {
  return JSON.stringify(value).replace(new RegExp(NEW_ID, 'g'), '-new');
}
