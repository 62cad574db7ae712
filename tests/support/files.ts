import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTasks as readTasksIn } from '../../engine/formats/task-files.ts';
import { SITES } from '../../sites/all.ts';
import { test as base } from './run.ts';

export function readTasks(place, { realScripts, onPassedOver } = {}) {
  return readTasksIn(place, { sites: SITES, realScripts }, onPassedOver);
}

/** For tests of what reads the user's files: a scratch folder, and variables that are put back afterwards. */
export const test = base.extend({
  folder: ({ shell }, use) => use(shell.folder),

  save: ({ folder }, use) =>
    use((name, content) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    }),

  setVariables: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const before = { ...process.env };
      for (const name of ['CONDITIONS', 'EXTENSION', 'PRICING', 'REAL_SCRIPTS']) process.env[`SKIDPAD_${name}`] = '';
      await use((variables) => Object.assign(process.env, variables));
      for (const name of Object.keys(process.env)) if (!(name in before)) delete process.env[name];
      Object.assign(process.env, before);
    },
    { auto: true },
  ],
});
