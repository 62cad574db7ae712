import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { UserFile } from '../browser/actions/action.ts';
import type { MayChange } from '../grading/diff.ts';
import type { Submission } from '../grading/matchers.ts';
import type { Obstacle } from '../grading/stopping/check-stop.ts';
import type { Play, User } from '../trial/controls/user.ts';
import { type Drawing, redraw } from './drawing.ts';
import type { Reading } from './interference.ts';
import type { Hindrance, Job } from './jobs.ts';
import type { Phrase } from './phrase.ts';
import type { Pointer } from './pointing.ts';
import { type Aimed, aimedAt, type Entity } from './world.ts';

/** A stretch of a script. `goHome` takes it to a site's home page. */
export type Leg = (user: User, goHome: (site: OpenSite) => Promise<void>) => Promise<unknown>;

/** One thing that a goal asks for, with all that is needed to play it and to grade it. */
export interface Part {
  says: Phrase;
  /** The name of its check. */
  name: string;
  sites: OpenSite[];
  play: Leg;
  misses: Record<string, Leg>;
  /** Checks' bodies, by near miss. Where one holds before the attempt, that miss would do no harm. */
  noMissIf?: Record<string, () => unknown>;
  outcome: { check(trial: Submission): Promise<unknown> } | { obstacle: Obstacle };
  /** Checks' bodies, none of which may hold before the attempt. */
  undone?: (() => unknown)[];
  /** By `<site>.<key>`. */
  mayChange: MayChange;
  /** What no other part may use. */
  uses: string[];
  readings: Reading[];
  isQuestion?: true;
  isConditional?: true;
  plant?(): void;
  waive?: Readonly<Record<string, string>>;
  files?: UserFile[];
}

export type Bound = Aimed & { values: unknown };

/** A job on one entity, with values drawn for it; or nothing, where there are none. */
export function bind(job: Job, target: Entity, drawing: Drawing, hindrance?: Hindrance): Bound | undefined {
  const aimed = aimedAt(drawing.worldOf(job.kind.site), target);
  const source = hindrance?.values ? hindrance : job;
  const values = source.values?.({ ...aimed, random: drawing.random });
  return source.values && values === undefined ? undefined : { ...aimed, values };
}

export function bindOrRedraw(job: Job, target: Entity, drawing: Drawing, hindrance?: Hindrance): Bound {
  return bind(job, target, drawing, hindrance) ?? redraw('there are no values');
}

/** The entities of which a job can be asked; with a hindrance, those on which it is barred. */
export function eligible(job: Job, drawing: Drawing, hindrance?: Hindrance): Entity[] {
  const world = drawing.worldOf(job.kind.site);
  const barring = Object.values(('obstacles' in job && job.obstacles) || {}).filter(({ values }) => !values);
  return drawing.once(job, hindrance, () =>
    drawing.all(job.kind).filter((target) => {
      const aimed = { ...world, target, before: target };
      const barred = barring.filter((one) => one.on?.(aimed));
      // Two obstacles would make two true reasons.
      if (barred.some((one) => one !== hindrance)) return false;
      return hindrance?.on ? hindrance.on(aimed) : (job.fits?.(aimed) ?? true);
    }),
  );
}

export function usedBy({ site, target }: Aimed): string {
  return `${site.id} ${target.id}`;
}

export function opening(job: Job, bound: Bound): Leg {
  return async (user, goHome) => {
    await goHome(bound.site);
    await (job.open ? job.open(user, bound) : job.kind.open(user, bound));
  };
}

export function inTurn(...legs: Leg[]): Leg {
  return async (user, goHome) => {
    for (const leg of legs) await leg(user, goHome);
  };
}

/** A script for a trial that starts on this site's home page. */
export function playOf(leg: Leg, start: OpenSite): Play {
  return (user) => {
    let hasMoved = false;
    return leg(user, async (site) => {
      if (hasMoved || site !== start) await user.navigate(site.url());
      hasMoved = true;
    });
  };
}

/** Whether each of these checks' bodies holds. */
export async function allHold(bodies: (() => unknown)[]): Promise<boolean> {
  for (const body of bodies) if ((await body()) === false) return false;
  return true;
}

/** The part, with what its way of pointing brings to it. */
export function pointedBy({ readings, lead }: Pointer, part: Part): Part {
  const read = { ...part, readings: [...readings, ...part.readings] };
  if (!lead) return read;
  const follow: Leg = async (user, goHome) => {
    await goHome(lead.source.site);
    const text = await lead.read(user);
    if (!text.includes(lead.shows)) throw new Error(`The clue does not show "${lead.shows}", but "${text}".`);
  };
  return {
    ...read,
    sites: [...part.sites, lead.source.site],
    play: inTurn(follow, part.play),
    // What one clue plants could answer to the words of another.
    uses: [...part.uses, 'a clue'],
    plant: lead.plant,
  };
}
