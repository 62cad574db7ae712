import { UserError } from '../../common/errors.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import { Random } from '../../sites/kit/random.ts';
import type { MayChange } from '../grading/diff.ts';
import { inspectCheck } from '../grading/expect.ts';
import type { Trial } from '../trial/trial.ts';
import { conditionalPart } from './conditional-part.ts';
import { Drawing, Redraw, redraw } from './drawing.ts';
import { type Family, type FullFamily, withDefaults } from './family.ts';
import { goalOf } from './goal.ts';
import { disturbs, merged } from './interference.ts';
import { type AnyOperation, type Hindrance, isOperation, type Job, nameOf } from './jobs.ts';
import { barredPart, operationPart } from './operation-part.ts';
import { bindOrRedraw, eligible, type Leg, type Part } from './part.ts';
import type { Phrase } from './phrase.ts';
import { pointAt, type Way } from './pointing.ts';
import { questionPart } from './question-part.ts';

const MOST_PLANS = 60;
/** A plan is given many tries, so that what is hard to draw comes about as often as the family asks. */
const TRIES_PER_PART = 30;

export interface Task {
  start: OpenSite;
  goal: Phrase;
  parts: Part[];
  mayChange: MayChange;
  miss: [name: string, play: Leg];
  /** Puts its clue in place. */
  plant(): void;
}

/** What a part is to be, before its entity and values are drawn. */
interface Plan {
  job: Job;
  way: Way;
  otherwise?: AnyOperation;
  obstacle?: [string, Hindrance];
}

/** Where the stream of choices stood before each draw that was kept: that of the plans, of each part, and of the rest. */
interface Trail {
  plans: number;
  parts: number[];
  rest: number;
}

/** The task of this seed. It changes no world. */
export async function drawTask(given: Family, trial: Pick<Trial, 'setting' | 'recall'>): Promise<Task> {
  const { setting } = trial;
  const family = withDefaults(given);
  const { on, jobs, pointing, parts, conditional, impossible, decoys } = family;
  const ways = pointing.map((way) => (typeof way === 'string' ? way : way.source.id));
  const label = JSON.stringify([jobs.map(nameOf), ways, parts, conditional, impossible, decoys]);
  const random = new Random(setting.seed, label);
  const drawing = new Drawing(on, setting, random, decoys);
  const trail = await trial.recall(label, () => findTrail(family, drawing, setting.seed));

  random.position = trail.plans;
  const drawn = drawPlans(family, random).map((plan, index) => {
    random.position = trail.parts[index] ?? 0;
    return drawPart(plan, drawing);
  });
  random.position = trail.rest;
  const [start] = on;
  return {
    start,
    parts: drawn,
    goal: goalOf(drawn, start, random),
    mayChange: merged(drawn.map(({ mayChange }) => mayChange)),
    miss: random.pick(await trueMisses(drawn)),
    plant() {
      for (const part of drawn) part.plant?.();
      drawing.takeStock();
    },
  };
}

async function trueMisses(parts: Part[]): Promise<Task['miss'][]> {
  const found: Task['miss'][] = [];
  for (const { misses, noMissIf = {} } of parts)
    for (const [name, play] of Object.entries(misses)) {
      const isHarmless = noMissIf[name] && (await inspectCheck(noMissIf[name])).passed;
      if (!isHarmless) found.push([name, play]);
    }
  return found;
}

/** Draws until all the parts are sound. That is most of a task's cost, and a replay need not pay it again. */
async function findTrail(family: FullFamily, drawing: Drawing, seed: number): Promise<Trail> {
  const { random } = drawing;
  const refusals = new Map<string, number>();

  async function tryToAdd(plan: Plan, kept: Map<Part, number>): Promise<boolean> {
    for (let tries = 0; tries < TRIES_PER_PART; tries++) {
      try {
        const { position } = random;
        const part = drawPart(plan, drawing);
        await assertSound(part, [...kept.keys()]);
        kept.set(part, position);
        return true;
      } catch (error) {
        if (!(error instanceof Redraw)) throw error;
        refusals.set(error.why, (refusals.get(error.why) ?? 0) + 1);
      }
    }
    return false;
  }

  for (let round = 0; round < MOST_PLANS; round++) {
    const { position } = random;
    const plans = drawPlans(family, random);
    const kept = new Map<Part, number>();
    for (const plan of plans) if (!(await tryToAdd(plan, kept))) break;
    if (kept.size === plans.length) return { plans: position, parts: [...kept.values()], rest: random.position };
  }
  const reasons = [...refusals].sort(([, a], [, b]) => b - a).map(([why, count]) => `${why} (${count} times)`);
  throw new UserError(`This family has no task on seed ${seed}. Its draws were refused: ${reasons.join('; ')}.`);
}

function drawPlans({ jobs, pointing, parts, conditional, impossible }: FullFamily, random: Random): Plan[] {
  const operations = jobs.filter(isOperation);
  const wayTo = (job: Job, mayBeMany: boolean): Way => {
    const ways = pointing.filter((way) =>
      typeof way === 'object' ? way.kind === job.kind : way !== 'all' || (mayBeMany && 'many' in job),
    );
    return ways.length === 0 || 'isCreation' in job ? 'name' : random.pick(ways);
  };

  if (random.chance(impossible)) {
    const barred = operations.flatMap((job) =>
      Object.entries(job.obstacles ?? {}).map((obstacle) => ({ job, obstacle })),
    );
    const { job, obstacle } = random.pick(barred);
    return [{ job, obstacle, way: wayTo(job, false) }];
  }
  // A job comes twice only where the family has too few, and a goal has one question at most.
  const shuffled = random.shuffle(jobs);
  const question = shuffled.find((job) => !isOperation(job));
  const supply = [...shuffled.filter((job) => isOperation(job) || job === question), ...operations, ...operations];
  const chosen = supply.slice(0, random.pick(parts));
  const branching = random.chance(conditional)
    ? chosen.findIndex((job) => isOperation(job) && job.kind.conditions)
    : -1;
  // What followed "otherwise" could be read as a part of it; and the answer to a question ends the attempt.
  const placeOf = ({ job, otherwise }: Plan): number => (isOperation(job) ? Number(otherwise !== undefined) : 2);
  return chosen
    .map((job, index) => ({
      job,
      way: wayTo(job, index !== branching),
      otherwise: index === branching ? random.pick(operations) : undefined,
    }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

function drawPart({ job, way, otherwise, obstacle }: Plan, drawing: Drawing): Part {
  const fitting = eligible(job, drawing, obstacle?.[1]);
  if (fitting.length === 0) redraw(`nothing fits "${obstacle?.[0] ?? nameOf(job)}"`);
  const target = drawing.random.pick(fitting);
  const pointer = pointAt(target, job.kind, way, drawing);
  if (obstacle && isOperation(job)) return barredPart(job, obstacle, pointer, drawing);
  const bound = bindOrRedraw(job, target, drawing);
  if (!isOperation(job)) return questionPart(job, pointer, bound, drawing);
  if (otherwise) return conditionalPart([job, otherwise], pointer, bound, drawing);
  return operationPart(job, pointer, bound, drawing);
}

async function assertSound(part: Part, earlier: Part[]): Promise<void> {
  if (Object.keys(part.misses).length === 0) redraw(`"${part.name}" has no near miss`);
  for (const other of earlier) {
    if (other.uses.some((used) => part.uses.includes(used))) redraw('two parts use the same thing');
    if (disturbs(other.mayChange, part.readings) || disturbs(part.mayChange, other.readings))
      redraw('one part changes what another rests on');
  }
  merged([...earlier, part].map(({ mayChange }) => mayChange));
  for (const check of part.undone ?? []) if ((await inspectCheck(check)).passed) redraw(`"${part.name}" holds already`);
}
