import { SiteHost } from '../../sites/kit/site-host.ts';
import { gradeTrial } from './grade.ts';
import type { Play } from './play.ts';
import { needsBrowser, replayInto } from './regrade.ts';
import { type Player, type Scene, Skip } from './spec-run.ts';
import { runSpec, type Spec } from './trial.ts';

/**
 * The score of a trial that is still under way. Its requests so far are sent to a second world, where the checks can run
 * without touching the first. Null where a log cannot stand for the trial, or its checks alone give no score.
 */
export async function progressOf(spec: Spec, { host, apps, attempt }: Scene, play: Play): Promise<number | null> {
  if (apps.length > 0 || needsBrowser(attempt)) return null;
  const soFar = await play.interimOutcome();
  const player: Player = {
    openApp() {
      throw new Skip('it is on an application');
    },
    plan: (scene) => async () => {
      const obstacle = await replayInto(scene, { ...soFar, goal: scene.attempt.goal }, soFar);
      if (obstacle) throw new Skip(obstacle);
      return soFar;
    },
  };
  const { verdict, score } = await gradeTrial(await runSpec(spec, new SiteHost(host.setting.seed), player));
  return verdict === 'error' || verdict === 'ungraded' ? null : score;
}
