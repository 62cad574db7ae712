import { entitiesAt } from '../../sites/kit/acts.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Random } from '../../sites/kit/random.ts';
import type { Setting } from '../../sites/kit/setting.ts';

export interface Entity {
  id: string | number;
}

type ListKey<State> = { [Key in keyof State]: State[Key] extends readonly Entity[] ? Key : never }[keyof State];

/** An open site, as the functions of a description are given it. */
export interface World<State extends object = object, Events = unknown> {
  site: OpenSite<State, Events>;
  state: State;
  setting: Setting;
  today: string;
  /** The entities of this list that were not there when the task was drawn. */
  added<Key extends ListKey<State>>(key: Key): State[Key];
}

/** A world, and the entity that is meant. */
export interface Aimed<State extends object = object, Events = unknown, Target = Entity> extends World<State, Events> {
  target: Target;
  /** A copy of the target as it was when the task was drawn. */
  before: Target;
}

/** Only functions that run while a task is drawn have chance to draw on. */
export interface Chance {
  random: Random;
}

export function worldOf<State extends object, Events>(
  site: OpenSite<State, Events>,
  setting: Setting,
): World<State, Events> {
  const { state } = site;
  const idsAt = (key: string): Set<unknown> => new Set(entitiesAt(state, key).map((entity) => entity?.id));
  const known = new Map(Object.keys(state).map((key) => [key, idsAt(key)]));
  const added = (key: string): unknown => entitiesAt(state, key).filter(({ id }) => !known.get(key)?.has(id));
  return { site, state, setting, today: setting.today, added: added as World<State, Events>['added'] };
}

export function aimedAt(world: World, target: Entity): Aimed {
  return { ...world, target, before: structuredClone(target) };
}
