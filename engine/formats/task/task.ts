import type { TestDetails } from '@playwright/test';
import type { Site } from '../../../sites/kit/site.ts';
import { SCENARIO_ANNOTATION } from '../../../store/scenario-name.ts';
import type { Trial } from '../../trial/trial.ts';

/** What a task may refer to outside its own file. */
export interface Surroundings {
  /** The built-in sites. */
  sites: readonly Site[];
  /** The folder whose Python scripts REAL's tasks may run, and the environment to run them in. */
  realScripts?: { folder: string; env: NodeJS.ProcessEnv };
}

/** By its id or by an alias. */
export function siteNamed(name: string | undefined, sites: readonly Site[]): Site | undefined {
  return sites.find(({ id, aliases = [] }) => [id, ...aliases].some((one) => one === name));
}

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
