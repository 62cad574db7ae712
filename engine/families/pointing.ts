import { type Drawing, redraw } from './drawing.ts';
import type { Reading } from './interference.ts';
import type { Clue, Kind, Lead, Ordering, Property } from './kind.ts';
import { type Phrase, plainWords, say } from './phrase.ts';
import { aimedAt, type Entity, type World } from './world.ts';

export const WAYS = ['name', 'property', 'superlative', 'all'] as const;
export type Way = (typeof WAYS)[number] | Clue;

/** Besides those that every description has. With more, a goal reads like a query. */
const MOST_PROPERTIES = 3;
const MOST_TARGETS = 4;

/** Words that mean these entities, and no others. */
export interface Pointer {
  it: Phrase;
  targets: Entity[];
  /** Those that could be taken for them, the likeliest first. */
  decoys: readonly Entity[];
  /** What the words rest on. */
  readings: Reading[];
  lead?: Lead & { source: World };
}

interface Filter {
  property: Property<Entity, World>;
  value: string;
}

/** Draws words for `target`, which for "all" is one of several. */
export function pointAt(target: Entity, kind: Kind, way: Way, drawing: Drawing): Pointer {
  if (typeof way === 'object') return byClue(target, kind, way, drawing);
  return { name: byName, property: byProperty, superlative: bySuperlative, all: allThatMatch }[way](
    target,
    kind,
    drawing,
  );
}

function byName(target: Entity, kind: Kind, drawing: Drawing): Pointer {
  const it = drawing.random.pick(kind.name(target, drawing.worldOf(kind.site)));
  const bearers = drawing.all(kind).filter((one) => drawing.namesOf(kind, one).includes(it.text.toLowerCase()));
  if (bearers.length > 1) redraw('a name fits two');
  return { it, targets: [target], decoys: namesakesOf(target, kind, drawing), readings: [] };
}

function byProperty(target: Entity, kind: Kind, drawing: Drawing): Pointer {
  const filters =
    filtersFor(target, kind, drawing).find((some) => some.length > 0 && matching(some, kind, drawing).length === 1) ??
    redraw('a description fits two');
  return {
    it: say`the ${described(filters, kind, drawing)}`,
    targets: [target],
    decoys: nearly(filters, kind, drawing),
    readings: [readingOf(filters, kind, drawing)],
  };
}

function allThatMatch(target: Entity, kind: Kind, drawing: Drawing): Pointer {
  const filters =
    filtersFor(target, kind, drawing).find(
      (some) => some.length > 0 && matching(some, kind, drawing).length <= MOST_TARGETS,
    ) ?? redraw('too many match');
  const targets = matching(filters, kind, drawing);
  if (targets.length < 2) redraw('only one matches');
  const one = described(filters, kind, drawing);
  return {
    it: drawing.random.pick([say`every ${one}`, say`each ${one}`]),
    targets,
    decoys: nearly(filters, kind, drawing),
    readings: [readingOf(filters, kind, drawing)],
  };
}

function bySuperlative(target: Entity, kind: Kind, drawing: Drawing): Pointer {
  const { random } = drawing;
  const world = drawing.worldOf(kind.site);
  const ends = Object.values(kind.orderings ?? {}).flatMap((ordering) =>
    (['least', 'most'] as const).flatMap((end) => (ordering[end] ? { ordering, end } : [])),
  );
  for (const filters of filtersFor(target, kind, drawing).slice(0, MOST_PROPERTIES)) {
    for (const { ordering, end } of random.shuffle(ends)) {
      const ranked = matching(filters, kind, drawing)
        .flatMap((entity) => {
          const value = drawing.once(ordering, entity, () => ordering.of(entity, world));
          return value === undefined ? [] : { entity, value };
        })
        .sort((a, b) => (Number(a.value > b.value) - Number(a.value < b.value)) * (end === 'least' ? 1 : -1));
      const [first, ...rest] = ranked;
      if (first?.entity !== target || rest[0]?.value === first.value || rest.length < Math.max(1, drawing.decoys))
        continue;
      return {
        it: random.pick(ordering[end]?.(described(filters, kind, drawing)) ?? []),
        targets: [target],
        decoys: rest.map(({ entity }) => entity),
        readings: [readingOf(filters, kind, drawing, ordering)],
      };
    }
  }
  return redraw('no superlative fits one alone, among enough decoys');
}

function byClue(target: Entity, kind: Kind, clue: Clue, drawing: Drawing): Pointer {
  const { random } = drawing;
  const [world, source] = [drawing.worldOf(kind.site), drawing.worldOf(clue.source)];
  const namesakes = namesakesOf(target, kind, drawing);
  const given = { ...aimedAt(world, target), source, others: namesakes.slice(0, drawing.decoys), random };
  const lead = clue.draw(given) ?? redraw('a clue does not lead to one alone');
  return {
    it: random.pick(lead.says),
    targets: [target],
    decoys: [...(lead.decoys ?? []), ...namesakes],
    readings: [(watch) => clue.draw({ ...watch(given), source: watch(source) })],
    lead: { ...lead, source },
  };
}

/** Descriptions that are true of the target, each with one property more than the last. */
function filtersFor(target: Entity, kind: Kind, drawing: Drawing): Filter[][] {
  const own = Object.values(kind.properties ?? {}).flatMap((property) => {
    const values = drawing.valuesOf(kind, property, target);
    if (property.always && values.length === 0) redraw('an entity lacks a property that is always given');
    return values.length > 0 ? { property, value: drawing.random.pick(values) } : [];
  });
  const steps = [own.filter(({ property }) => property.always)];
  for (const filter of drawing.random.shuffle(own)) {
    const last = steps.at(-1) ?? [];
    const next = own.filter((one) => one === filter || last.includes(one));
    if (matching(next, kind, drawing).length < matching(last, kind, drawing).length) steps.push(next);
  }
  return steps.slice(0, MOST_PROPERTIES + 1);
}

function matching(filters: Filter[], kind: Kind, drawing: Drawing): Entity[] {
  return drawing.all(kind).filter((entity) => lacks(entity, filters, kind, drawing) === 0);
}

function lacks(entity: Entity, filters: Filter[], kind: Kind, drawing: Drawing): number {
  return filters.filter(({ property, value }) => !drawing.valuesOf(kind, property, entity).includes(value)).length;
}

/** Those that fall short of a description in one way alone. */
function nearly(filters: Filter[], kind: Kind, drawing: Drawing): Entity[] {
  const near = drawing.all(kind).filter((entity) => lacks(entity, filters, kind, drawing) === 1);
  return near.length >= drawing.decoys ? drawing.random.shuffle(near) : redraw('too few decoys');
}

function described(filters: Filter[], kind: Kind, { random }: Drawing): Phrase {
  return filters.reduce((one, { property, value }) => random.pick(property.says(one, value)), plainWords(kind.noun));
}

function readingOf(filters: Filter[], kind: Kind, drawing: Drawing, ordering?: Ordering<Entity, World>): Reading {
  return (watch) => {
    const world = watch(drawing.worldOf(kind.site));
    for (const entity of kind.all(world)) {
      for (const { property } of filters) property.of(entity, world);
      ordering?.of(entity, world);
    }
  };
}

/** The others, by how many words their names share with the target's. */
function namesakesOf(target: Entity, kind: Kind, drawing: Drawing): Entity[] {
  const wordsOf = (entity: Entity): string[] => drawing.namesOf(kind, entity)[0]?.split(' ') ?? [];
  const own = new Set(wordsOf(target));
  return drawing
    .all(kind)
    .filter((entity) => entity !== target)
    .map((entity) => ({ entity, shared: wordsOf(entity).filter((word) => own.has(word)).length }))
    .sort((a, b) => b.shared - a.shared)
    .map(({ entity }) => entity);
}
