import { copyOf } from '../../common/plain-data.ts';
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
  /** The entities of this list that were not there when the attempt began. */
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

/** A world, and the way to take all that it holds by then as having been there from the start. */
export function worldOf(site: OpenSite, setting: Setting): { world: World; takeStock(): void } {
  const { state } = site;
  const known = new Map<string, Set<unknown>>();
  const takeStock = (): void => {
    for (const key of Object.keys(state)) known.set(key, new Set(entitiesAt(state, key).map((entity) => entity?.id)));
  };
  const added = (key: string): unknown => entitiesAt(state, key).filter(({ id }) => !known.get(key)?.has(id));
  takeStock();
  return { world: { site, state, setting, today: setting.today, added: added as World['added'] }, takeStock };
}

export function aimedAt(world: World, target: Entity): Aimed {
  return { ...world, target, before: copyOf(target) };
}
