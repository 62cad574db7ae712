import type { TestDetails } from '@playwright/test';
import { SCENARIO_ANNOTATION } from '../../../store/trial-id.ts';
import type { Trial } from '../../trial/trial.ts';

/** Each name of a built-in site, aliases included, with its id. */
export type SiteIds = Map<string, string>;

/** A task of any format, ready to be a test. */
export interface FileTask {
  id: string;
  /** The first half of the scenario's name. */
  site: string;
  name?: string;
  /** Without their "@". */
  tags: string[];
  /** Why it is not to be run. */
  disabled?: string;
  run(trial: Trial): Promise<void>;
}

/** The site is the last tag, which is how the CLI's filters find it. */
export function detailsOf({ id, site, name = id, tags, disabled }: FileTask): TestDetails {
  return {
    tag: [...new Set(tags.filter((tag) => tag !== site)), site].map((tag) => `@${tag}`),
    annotation: [
      { type: SCENARIO_ANNOTATION, description: `${site}/${id}` },
      { type: 'name', description: name },
      ...(disabled ? [{ type: 'skip', description: disabled }] : []),
    ],
  };
}

/** A tag, or a part of an id. */
export function slugOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-')
    .replace(/^-|-$/g, '');
}
