import type { Seeding } from '../../sites/kit/seeding.ts';
import { SiteHost } from '../../sites/kit/site-host.ts';
import { startAsTwin } from './hazards/twin.ts';
import type { Attempt } from './scenario.ts';
import { type Outcome, type Scene, Skip, type SpecRun } from './spec-run.ts';
import { runSpec, type Spec } from './trial.ts';

/**
 * Runs a spec in a fresh world, with no agent and no browser. At its attempt, `play` sends logged requests to the sites.
 * Where no log will do, or `play` says so, the run's error is a `Skip`.
 */
export function runOnLog(
  spec: Spec,
  seed: number,
  play: (scene: Scene) => Promise<Outcome>,
  hazardVariant?: string,
  seeding?: Seeding,
): Promise<SpecRun> {
  return runSpec(spec, new SiteHost(seed, seeding), {
    openApp() {
      throw new Skip('it is on an application');
    },
    plan(scene) {
      if (hazardVariant) startAsTwin(hazardVariant, scene.host, scene.attempt);
      return async () => {
        const obstacle = needsBrowser(scene.attempt);
        if (obstacle) throw new Skip(obstacle);
        return play(scene);
      };
    },
  });
}

/** Why no log can stand for an attempt at this, if so. */
export function needsBrowser({ needsPage, prepare, web }: Attempt): string | undefined {
  if (needsPage || prepare) return 'it reads the live page';
  return web ? 'it is on the web' : undefined;
}
