import { UserError } from '../../common/errors.ts';
import type { OpenSite } from '../../sites/kit/open-site.ts';
import type { Random } from '../../sites/kit/random.ts';
import type { Setting } from '../../sites/kit/setting.ts';
import type { Kind, Property } from './kind.ts';
import { type Entity, type World, worldOf } from './world.ts';

/** Why a draw is not kept. It is no `Error`, since hundreds are thrown and none needs a stack. */
export class Redraw {
  readonly why: string;

  constructor(why: string) {
    this.why = why;
  }
}

export function redraw(why: string): never {
  throw new Redraw(why);
}

/** The drawing of one task. The worlds stand still meanwhile, so what is read from them is read once. */
export class Drawing {
  readonly random: Random;
  /** How many others must come close to whatever is pointed at. */
  readonly decoys: number;
  readonly #worlds: ReturnType<typeof worldOf>[];
  readonly #known = new Map<object, Map<unknown, unknown>>();

  constructor(sites: readonly OpenSite[], setting: Setting, random: Random, decoys: number) {
    this.#worlds = sites.map((site) => worldOf(site, setting));
    this.random = random;
    this.decoys = decoys;
  }

  worldOf({ id }: { id: string }): World {
    const world = this.#worlds.find((one) => one.world.site.id === id)?.world;
    if (!world) throw new UserError(`This family needs the site "${id}". Open it, and list it under "on".`);
    return world;
  }

  takeStock(): void {
    for (const { takeStock } of this.#worlds) takeStock();
  }

  all(kind: Kind): readonly Entity[] {
    return this.once(kind, 'all', () => kind.all(this.worldOf(kind.site)));
  }

  namesOf(kind: Kind, entity: Entity): string[] {
    return this.once(kind, entity, () =>
      kind.name(entity, this.worldOf(kind.site)).map(({ text }) => text.toLowerCase()),
    );
  }

  valuesOf(kind: Kind, property: Property<Entity, World>, entity: Entity): readonly string[] {
    return this.once(property, entity, () => {
      const value = property.of(entity, this.worldOf(kind.site));
      return value === true ? ['true'] : value ? [value].flat() : [];
    });
  }

  once<Value>(owner: object, key: unknown, find: () => Value): Value {
    const known = this.#known.get(owner) ?? new Map();
    this.#known.set(owner, known);
    if (!known.has(key)) known.set(key, find());
    return known.get(key) as Value;
  }
}
