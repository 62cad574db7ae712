import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PLAYWRIGHT_CLI } from '../../engine/browser/find-browser.ts';
import { readWorld, type TrialWorld, WORLD_FOLDER_VARIABLE } from '../../fixtures/world-file.ts';
import { scratchFolder } from '../../store/scratch.ts';
import { writeSelection } from '../../store/selection.ts';
import { configArguments } from './config.ts';
import { SKIDPAD_REPORTER } from './playwright.ts';

/** Runs these scenarios as far as their attempts, with no agent, and gives the world of each that got there. */
export function probeWorlds(
  scenarios: string[],
  args: string[],
  seed: number,
): { worlds: Map<string, TrialWorld>; output: string; hasFailed: boolean } {
  const folder = scratchFolder('probe');
  const trials = scenarios.map((scenario) => ({ project: 'reference', scenario, seed, repeat: 0, hazard: null }));
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [
      PLAYWRIGHT_CLI,
      'test',
      ...configArguments(args),
      '--project=reference',
      `--reporter=${SKIDPAD_REPORTER}`,
      `--output=${join(folder, 'output')}`,
    ],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      env: {
        ...process.env,
        ...writeSelection(join(folder, 'selection'), trials),
        ...{ SKIDPAD_SEED: String(seed), SKIDPAD_HAZARD: '', SKIDPAD_OUT: folder, [WORLD_FOLDER_VARIABLE]: folder },
      },
    },
  );
  const worlds = scenarios.flatMap((scenario) => {
    const world = readWorld(folder, scenario);
    return world ? [[scenario, world] as const] : [];
  });
  return { worlds: new Map(worlds), output: stripVTControlCharacters(stdout + stderr), hasFailed: status !== 0 };
}
