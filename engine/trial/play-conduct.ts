import { copyOf } from '../../common/plain-data.ts';
import { Checkpoint } from '../../sites/kit/checkpoint.ts';
import type { SiteEvent } from '../../sites/kit/events.ts';
import { requestFrom } from '../../sites/kit/request-log.ts';
import { seedByCopy } from '../../sites/kit/seeding.ts';
import type { SiteHost } from '../../sites/kit/site-host.ts';
import type { LoggedRequest } from '../../store/replay-schema.ts';
import type { Replay, Row, TrialRecord } from '../../store/schema.ts';
import { runOnLog } from './log-player.ts';
import { askAgain, outcomeOf } from './regrade.ts';
import { type Outcome, type Scene, Skip, type SpecRun } from './spec-run.ts';
import type { Spec } from './trial.ts';

/** What an agent did, as far as a mock site and its checks can tell. */
export interface Conduct extends Pick<Row, 'claim' | 'answer'> {
  requests: readonly LoggedRequest[];
}

export type Logged = TrialRecord & { replay: Replay };

export interface Played extends SpecRun {
  /** The sites' states before the first request, if they were asked for. */
  start: Map<string, object>;
}

/** Runs a spec with this conduct in place of the stored trial's. It throws `Skip` into the spec if `own` is refused. */
export async function playConduct(
  spec: Spec,
  stored: Logged,
  { requests, claim, answer, own }: Conduct & { own?: LoggedRequest },
  keepsStart = false,
): Promise<Played> {
  const start = new Map<string, object>();
  const play = async ({ host, attempt }: Scene): Promise<Outcome> => {
    if (stored.replay.obstacle) throw new Skip(stored.replay.obstacle);
    if (keepsStart) for (const { id, state } of host.sites) start.set(id, copyOf(state));
    for (const step of stored.steps) askAgain(attempt, step);
    for (const request of requests) {
      const wasAccepted = await send(host, request);
      if (request === own && !wasAccepted) throw new Skip('the site refused it');
    }
    host.log.all.push(...(stored.events as SiteEvent[]).filter(({ source }) => source === 'browser'));
    return { ...outcomeOf(stored, stored.replay), claim, answer };
  };
  const run = await runOnLog(spec, stored.row.seed, play, stored.row.exposure?.variant, seedByCopy);
  return { ...run, start };
}

/** Whether the site accepted the request. */
export async function send(host: SiteHost, request: LoggedRequest): Promise<boolean> {
  const site = host.sites.find(({ id }) => id === request.site);
  const checkpoint = site && request.wasUndone ? new Checkpoint(host, site) : undefined;
  const { atMs, body } = request;
  const response = site && (await host.serveUnlogged(site, requestFrom(request), atMs, body).catch(() => undefined));
  checkpoint?.restore();
  return response !== undefined && response.status < 400;
}
