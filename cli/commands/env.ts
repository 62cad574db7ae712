import { mkdirSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import { defineConfig } from '../../fixtures/config.ts';
import { loadScenarios } from '../../fixtures/loader/load-scenarios.ts';
import type { SkidpadProject } from '../../fixtures/projects/agent-project.ts';
import { GYM_PROJECT } from '../../fixtures/projects/gym.ts';
import { variable } from '../../store/settings.ts';
import { keepingIn } from '../env/keep.ts';
import { EpisodePool } from '../env/pool.ts';
import { assertGuarded, serveEpisodes } from '../env/server.ts';
import { SharedVenue } from '../env/venue.ts';
import { configIn, importDefault, loadConfig } from '../shared/config.ts';
import { wholeNumber } from '../shared/whole-number.ts';

interface EnvOptions {
  port: number;
  host: string;
  maxEpisodes: number;
  config?: string;
  results?: string;
  untilInput?: boolean;
}

export function envCommand(): Command {
  return new Command('env')
    .description("Serve episodes for training, in OpenEnv's protocol, until stopped")
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65_535), 0)
    .option('--host <address>', 'the address to listen on; any but loopback needs SKIDPAD_ENV_TOKEN', '127.0.0.1')
    .option('--max-episodes <n>', 'how many may be open at once', wholeNumber(1, 1000), 16)
    .option('--config <file>', "a Playwright config, or its folder (default: this folder's, or the built-in scenarios)")
    .option('--results <folder>', 'keep each episode there, as a run')
    .option('--until-input', 'stop when standard input has a line or ends, for a program that starts the server')
    .action(serve);
}

async function serve({ port, host, maxEpisodes, results, untilInput, ...given }: EnvOptions): Promise<void> {
  const address = { host, port, token: variable('SKIDPAD_ENV_TOKEN') };
  assertGuarded(address);
  if (results) makeFolder(results);
  const file = configAt(given.config);
  const config = file ? await loadConfig(file) : defineConfig({});
  const scenarios = await loadScenarios(config, file ?? 'playwright.config.ts', importDefault);

  const own: SkidpadProject['use'] = config.projects?.find(({ name }) => name === GYM_PROJECT)?.use;
  const shared: SkidpadProject['use'] = config.use;
  const use = { ...shared, ...own, budget: { ...shared?.budget, ...own?.budget } };
  const venue = new SharedVenue(use, { keepsRecords: results !== undefined });
  const keep = results ? keepingIn(results, file && relative('.', file).replaceAll('\\', '/')) : undefined;
  const pool = new EpisodePool({ scenarios, maxEpisodes, keep, venue: () => venue.get() });
  const server = await serveEpisodes(pool, address);
  try {
    await venue.get();
    // A spec's stray promise must not cost every other client its episode.
    process.on('unhandledRejection', (error) => console.error(error));
    console.log(`Serving episodes at ${server.url} (${scenarios.length} scenarios, ${maxEpisodes} episodes at once).`);
    await new Promise((stop) => {
      process.once('SIGINT', stop).once('SIGTERM', stop);
      if (untilInput) process.stdin.once('data', stop).once('end', stop);
    });
  } finally {
    if (untilInput) process.stdin.destroy();
    await server.close();
    await venue.close();
  }
}

function configAt(path: string | undefined): string | undefined {
  if (path === undefined) return configIn('.');
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? configIn(path) : path;
  if (!file) throw new UserError(`There is no playwright.config.ts in ${path}.`);
  return file;
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new UserError(`The folder for --results cannot be made: ${messageOf(error)}`);
  }
}
