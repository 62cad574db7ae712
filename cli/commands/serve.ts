import { Command } from 'commander';
import { messageOf, UserError } from '../../common/errors.ts';
import type { Scene } from '../../engine/trial/spec-run.ts';
import { runUpToGoal } from '../../engine/trial/up-to-goal.ts';
import { rewriteSiteUrls } from '../../sites/kit/open-site.ts';
import { serveSites } from '../../sites/kit/server.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { readSettings } from '../../store/settings.ts';
import { findScenarios } from '../shared/scenarios.ts';
import { wholeNumber } from '../shared/whole-number.ts';
import { addTrackerApi } from './tracker-api.ts';

interface ServeOptions {
  port: number;
  seed?: number;
  scenario?: string;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('Serve every site, with an index page and the tracker API, until stopped')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65_535), 0)
    .option('--seed <n>', 'the seed (default: SKIDPAD_SEED, or 0)', wholeNumber(0, 1e15))
    .option('--scenario <site/name>', "serve that trial's world, and print its goal")
    .action(serve);
}

async function serve({ port, seed = readSettings().baseSeed, scenario }: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start without the sites.
  const { SITES } = await import('../../sites/all.ts');
  const scene = scenario ? await sceneOf(scenario, seed) : undefined;
  const host = scene?.host ?? new SiteHost(seed);
  for (const site of SITES) if (!host.sites.some(({ id }) => id === site.id)) host.open(site);
  addTrackerApi(host.app, host);

  const { origin, directUrl } = await serveSites(host, port).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(
      `Port ${port} cannot be used (${error.code}). Choose another, or leave out --port for a free one.`,
    );
  });
  const width = Math.max(...SITES.map(({ id }) => id.length));
  const here = (text: string): string => rewriteSiteUrls(text, directUrl);
  const lines = [
    `Serving seed ${seed} at ${origin}/`,
    ...SITES.map(({ id, name }) => `  ${origin}/${`${id}/`.padEnd(width + 3)}${name}`),
    ...(scene ? ['', `Goal:  ${here(scene.attempt.goal)}`, `Start: ${here(scene.startUrl)}`] : []),
    `\nToday is ${host.setting.today}. The API is listed at ${origin}/api/help. Press Ctrl-C to stop.`,
  ];
  console.log(lines.join('\n'));
}

async function sceneOf(name: string, seed: number): Promise<Scene> {
  const candidates = await findScenarios([name]);
  const exact = candidates.find(({ scenario }) => scenario === name || scenario.endsWith(`/${name}`));
  const chosen = exact ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (!chosen)
    throw new UserError(`${name} could be any of: ${candidates.map(({ scenario }) => scenario).join(', ')}.`);

  const reached = await runUpToGoal(chosen.spec, seed).catch((error: unknown) => ({
    scene: undefined,
    whyNot: messageOf(error),
  }));
  if (!reached.scene) throw new UserError(`${chosen.scenario} did not get as far as its goal. ${reached.whyNot}`);
  return reached.scene;
}
