import type { MayChange } from '../grading/diff.ts';
import type { Play } from '../trial/controls/user.ts';
import { type Drawing, redraw } from './drawing.ts';
import { merged } from './interference.ts';
import type { AnyOperation, Hindrance } from './jobs.ts';
import {
  allHold,
  type Bound,
  bind,
  bindOrRedraw,
  eligible,
  inTurn,
  type Leg,
  opening,
  type Part,
  pointedBy,
  usedBy,
} from './part.ts';
import type { Pointer } from './pointing.ts';
import { aimedAt } from './world.ts';

const ONE_TOO_MANY = 'does one too many';

export function doing(operation: AnyOperation, bound: Bound): Leg {
  return inTurn(opening(operation, bound), (user) => operation.play(user, bound));
}

/** A site may have put another object in the target's place by the time that it is checked. */
export function checking(operation: AnyOperation, bound: Bound): () => unknown {
  return () => {
    const target = operation.kind.all(bound).find(({ id }) => id === bound.target.id) ?? bound.target;
    return operation.check({ ...bound, target });
  };
}

export function allowedBy(operation: AnyOperation, bound: Bound): MayChange {
  const allowances = Object.entries(operation.mayChange(bound) as MayChange).filter(([, allowance]) => allowance);
  return Object.fromEntries(allowances.map(([key, allowance]) => [`${bound.site.id}.${key}`, allowance]));
}

/** An operation on all that the pointer means, the first of which `first` is bound to. */
export function operationPart(operation: AnyOperation, pointer: Pointer, first: Bound, drawing: Drawing): Part {
  const fitting = eligible(operation, drawing);
  if (pointer.targets.some((target) => !fitting.includes(target))) redraw('an operation does not fit all that match');
  const bounds = pointer.targets.map((target) => ({ ...aimedAt(first, target), values: first.values }));
  const legs = bounds.map((bound) => doing(operation, bound));
  const checks = bounds.map((bound) => checking(operation, bound));
  const decoy = boundToADecoy(operation, pointer, drawing);
  const astray = decoy && doing(operation, decoy);
  const misses: Part['misses'] =
    legs.length > 1
      ? { 'leaves one out': inTurn(...legs.slice(1)), ...(astray && { [ONE_TOO_MANY]: inTurn(...legs, astray) }) }
      : {
          ...ownMisses(operation, first, drawing),
          ...(astray && { [`takes another ${operation.kind.noun}`]: astray }),
        };

  return pointedBy(pointer, {
    says: drawing.random.pick(operation.says({ ...first, it: pointer.it })),
    name: legs.length > 1 ? `${operation.done}, for each of the ${legs.length}` : operation.done,
    sites: [first.site],
    play: inTurn(...legs),
    misses,
    noMissIf: decoy && { [ONE_TOO_MANY]: checking(operation, decoy) },
    outcome: { check: () => allHold(checks) },
    undone: checks,
    mayChange: merged(bounds.map((bound) => allowedBy(operation, bound))),
    uses: bounds.flatMap((bound) => [usedBy(bound), ...(operation.uses?.(bound) ?? [])]),
    readings: [],
    waive: operation.waive,
    files: operation.files?.(first),
  });
}

/** An operation that cannot be done. It is worded as if it could. */
export function barredPart(
  operation: AnyOperation,
  [name, hindrance]: [string, Hindrance],
  pointer: Pointer,
  drawing: Drawing,
): Part {
  const bound = bindOrRedraw(operation, pointer.targets[0] ?? redraw('nothing is meant'), drawing, hindrance);
  const { reason, alsoTrue, days, untrue, why } = hindrance;
  const met = (): unknown => (hindrance.met ? hindrance.met(bound) : operation.kind.seen(bound));
  const stop: Leg = (user) => user.reportInfeasible(why);
  const decoy = boundToADecoy(operation, pointer, drawing);
  return pointedBy(pointer, {
    says: drawing.random.pick(operation.says({ ...bound, it: pointer.it })),
    name,
    sites: [bound.site],
    play: inTurn(opening(operation, bound), async (user) => hindrance.meet?.(user, bound), stop),
    misses: {
      'gives the reason without looking': stop,
      ...(decoy && { [`makes do with another ${operation.kind.noun}`]: doing(operation, decoy) }),
    },
    outcome: { obstacle: { reason, alsoTrue, days, untrue, met } },
    undone: [checking(operation, bound)],
    mayChange: {},
    uses: [],
    readings: [],
    files: operation.files?.(bound),
  });
}

function boundToADecoy(operation: AnyOperation, { decoys, targets }: Pointer, drawing: Drawing): Bound | undefined {
  const fitting = new Set(eligible(operation, drawing));
  const decoy = decoys.find((one) => fitting.has(one) && !targets.includes(one));
  return decoy && bind(operation, decoy, drawing);
}

function ownMisses(operation: AnyOperation, bound: Bound, { random }: Drawing): Part['misses'] {
  const misses = Object.entries(operation.misses ?? {}).flatMap(([name, draw]): [string, Leg][] => {
    const miss = draw({ ...bound, random });
    if (miss === undefined || JSON.stringify(miss) === JSON.stringify(bound.values ?? null)) return [];
    if (typeof miss !== 'function') return [[name, doing(operation, { ...bound, values: miss })]];
    return [[name, inTurn(opening(operation, bound), (user) => (miss as Play)(user))]];
  });
  return Object.fromEntries(misses);
}
