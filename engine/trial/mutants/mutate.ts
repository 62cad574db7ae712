import { groupBy } from '../../../common/group-by.ts';
import type { LoggedRequest } from '../../../store/replay-schema.ts';
import type { TrialRecord } from '../../../store/schema.ts';
import { worldsOf } from '../blame/worlds.ts';
import { gradeTrial } from '../grade.ts';
import { type Conduct, type Logged, type Played, playConduct } from '../play-conduct.ts';
import { Skip } from '../spec-run.ts';
import type { Spec } from '../trial.ts';
import { effectOf } from './effect.ts';
import { endingMutants } from './ending-mutants.ts';
import type { Mutant } from './mutant.ts';
import { type Naming, namingOfMutant } from './naming.ts';
import { mutantsOfWrite } from './request-mutants.ts';
import { strayWrites } from './stray-writes.ts';
import { WorldIndex } from './world-index.ts';
import { routeOf } from './writes.ts';

export interface MutantResult extends Pick<Mutant, 'name' | 'detail'> {
  /** `broke` is a spec that threw: an agent that did the same would get no verdict. */
  fate: 'killed' | 'waived' | 'survived' | 'broke';
  /** For one that was killed, and that adds or changes a write. */
  naming?: Naming;
}

export type Mutated = { results: MutantResult[]; waivers: string[] } | { whyNot: string; isFault: boolean };

/** Grades each mutant of a reference's stored trial. One that is refused, or that changes nothing, has no result. */
export async function mutateTrial(spec: Spec, { replay, ...record }: TrialRecord): Promise<Mutated> {
  if (!replay) return { whyNot: 'it was stored without a log of its requests', isFault: false };
  const stored = { ...record, replay };
  const baseline = await baselineOf(spec, stored);
  if ('whyNot' in baseline) return baseline;

  const { conduct, run } = baseline;
  const effect = effectOf(run);
  const waivers = Object.keys(run.scene?.attempt.waive ?? {});
  const results: MutantResult[] = [];
  const worlds = worldsOf(spec, stored);
  const isIdle = async (write: LoggedRequest): Promise<boolean> => {
    const requests = conduct.requests.filter((request) => request !== write);
    const played = await playConduct(spec, stored, { ...conduct, requests });
    return effectOf(played) === effect && (await gradeTrial(played)).verdict === 'pass';
  };
  for (const mutant of await mutantsOf(conduct, run, isIdle)) {
    const { name, detail, own, requests } = mutant;
    const played = await playConduct(spec, stored, { ...conduct, ...mutant });
    if (played.error instanceof Skip || (mutant.requests && effectOf(played) === effect)) continue;
    const { verdict, error } = await gradeTrial(played);
    if (verdict === 'error') results.push({ name, detail: `${detail}: ${error}`, fate: 'broke' });
    else if (verdict === 'pass') results.push({ name, detail, fate: waivers.includes(name) ? 'waived' : 'survived' });
    else {
      const naming = own && requests && (await namingOfMutant({ requests, own }, conduct.requests, worlds));
      results.push({ name, detail, fate: 'killed', naming });
    }
  }
  return { results, waivers };
}

/** The reference's conduct, played under today's checks. Plain reads are left out where it passes without them. */
async function baselineOf(
  spec: Spec,
  stored: Logged,
): Promise<{ conduct: Conduct; run: Played } | Extract<Mutated, { whyNot: string }>> {
  const { claim, answer } = stored.row;
  const all = stored.replay.requests;
  for (const requests of [all.filter(({ effect }) => effect !== ''), all]) {
    const conduct = { requests, claim, answer };
    const run = await playConduct(spec, stored, conduct, true);
    if (run.error instanceof Skip) return { whyNot: run.error.message, isFault: false };
    const { verdict } = await gradeTrial(run);
    if (verdict === 'pass') return { conduct, run };
    if (verdict === 'ungraded') return { whyNot: 'its checks alone give no verdict', isFault: false };
  }
  return { whyNot: "its reference's log does not pass when it is sent again", isFault: true };
}

async function mutantsOf(
  conduct: Conduct,
  { host, scene, obstacle, start }: Played,
  isIdle: (write: LoggedRequest) => Promise<boolean>,
): Promise<Mutant[]> {
  const { requests } = conduct;
  const mutants: Mutant[] = [];
  for (const site of host.sites) {
    const world = new WorldIndex(start.get(site.id) ?? {});
    const writes = requests
      .filter((request) => request.site === site.id && request.method !== 'GET' && request.status < 400)
      .map((request) => ({ request, route: routeOf(site, request), world }));
    const taken = writes.map(({ route }) => route);
    // A write that makes no difference is the page's own housekeeping, such as a draft that is saved and then sent.
    for (const write of writes)
      if (!(await isIdle(write.request))) mutants.push(...mutantsOfWrite(requests, write, scene?.attempt.goal ?? ''));
    mutants.push(...(await strayWrites(requests, { host, site, world: new WorldIndex(site.state), taken })));
  }
  mutants.push(...endingMutants(conduct, obstacle));
  // A long job repeats itself, and its first and last turns stand for the rest.
  return [...groupBy(mutants, ({ name }) => name).values()].flatMap((alike) =>
    alike.filter((_, index) => index === 0 || index === alike.length - 1),
  );
}
