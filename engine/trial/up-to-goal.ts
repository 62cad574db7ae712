import { SiteHost } from '../../sites/kit/site-host.ts';
import { type Player, type Scene, Skip } from './spec-run.ts';
import { runSpec, type Spec } from './trial.ts';

export type GoalReached = { sites: string[] } & ({ scene: Scene } | { scene?: undefined; whyNot: string });

/** Runs a spec as far as its goal, with no agent and no browser. It touches no application, and so stops at one. */
export async function runUpToGoal(spec: Spec, seed: number): Promise<GoalReached> {
  const host = new SiteHost(seed);
  const apps: string[] = [];
  const player: Player = {
    openApp({ id = 'app' }) {
      apps.push(id);
      throw new Skip('It is on an application.');
    },
    plan() {
      throw new Skip('Only its goal was asked for.');
    },
  };
  const { scene, error } = await runSpec(spec, host, player);
  const sites = [...host.sites.map(({ id }) => id), ...apps];
  if (!(error instanceof Skip)) throw error ?? new Error('This scenario never awaited trial.attempt().');
  return scene ? { sites, scene } : { sites, whyNot: error.message };
}
