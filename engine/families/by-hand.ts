import type { OpenSite } from '../../sites/kit/open-site.ts';
import { required } from '../../sites/kit/random.ts';
import type { Setting } from '../../sites/kit/setting.ts';
import type { MayChange } from '../grading/diff.ts';
import type { Play } from '../trial/controls/user.ts';
import type { Operation } from './jobs.ts';
import { allowedBy, checking, doing } from './operation-part.ts';
import { playOf } from './part.ts';
import { sentence } from './phrase.ts';
import { aimedAt, type Entity, worldOf } from './world.ts';

type Given<Name extends string, Value> = undefined extends Value ? { [_ in Name]?: Value } : { [_ in Name]: Value };

/** An operation with an entity and values of your choice, for a scenario that is written by hand. */
export function applyOperation<State extends object, Events, Target extends Entity | undefined, Values>(
  { setting }: { setting: Setting },
  site: OpenSite<State, Events>,
  operation: Operation<State, Target, Values>,
  { target, values }: NoInfer<Given<'target', Target> & Given<'values', Values>>,
): { goal: string; mayChange: MayChange; reference: Play; check(): unknown } {
  const { kind } = operation;
  const { world } = worldOf(site as OpenSite, setting);
  const bound = {
    ...aimedAt(world, (target as Entity | undefined) ?? required(kind.all(world)[0], 'an entity')),
    values,
  };
  const it = required(kind.name(bound.target, world)[0], 'a name');
  return {
    goal: sentence(required(operation.says({ ...bound, it })[0], 'a wording')).text,
    mayChange: allowedBy(operation, bound),
    reference: playOf(doing(operation, bound), world.site),
    check: checking(operation, bound),
  };
}
