import type { Site } from '../../sites/kit/site.ts';
import type { User } from '../trial/controls/user.ts';
import type { Phrase } from './phrase.ts';
import type { Aimed, Chance, Entity, World } from './world.ts';

/** Something that the site shows of an entity, by which a goal can pick it out. */
export interface Property<Target, Where> {
  /** Its value, or all that are true of it. `true` is a mark that it has; `false` and `undefined` are no value. */
  of(entity: Target, world: Where): string | readonly string[] | boolean | undefined;
  /** Adds to the noun: say`${one} in ${city}`. Properties are added in the order in which the kind lists them. */
  says(one: Phrase, value: string): Phrase[];
  /** Every description has it, since nobody would search without it: the city of a home. */
  always?: true;
}

/** Something that the site shows of an entity, by which one comes first or last. */
export interface Ordering<Target, Where> {
  /** An entity with no value is out of the running. */
  of(entity: Target, world: Where): number | string | undefined;
  least?(one: Phrase): Phrase[];
  most?(one: Phrase): Phrase[];
}

/** What follows "if". */
export interface Condition {
  says: Phrase[];
  holds: boolean;
  /** In place of the kind's `seen`. */
  seen?(): unknown;
}

export interface KindDescription<State extends object, Events, Target> {
  noun: string;
  /** For one that the goal has just spoken of; "it" by default. */
  pronoun?: string;
  /** All that a person would take the noun to mean, whether or not an operation fits them. */
  all(world: World<State, Events>): readonly Target[];
  name(entity: Target, world: World<State, Events>): Phrase[];
  /** From the site's home page. */
  open(user: User, aimed: Aimed<State, Events, Target>): Promise<unknown>;
  /** A check's body, which holds once the entity has been opened. */
  seen(aimed: Aimed<State, Events, Target>): unknown;
  properties?: Record<string, Property<Target, World<State, Events>>>;
  orderings?: Record<string, Ordering<Target, World<State, Events>>>;
  /** Each draws something that may or may not be so, and that shows once the entity is open. */
  conditions?: Record<string, (aimed: Aimed<State, Events, Target> & Chance & { it: Phrase }) => Condition | undefined>;
}

export interface Kind<State extends object = object, Events = unknown, Target = Entity>
  extends KindDescription<State, Events, Target> {
  site: Site<State, Events>;
}

/** Describes one of a site's kinds of entity, so that goals can point at them. */
export function defineKind<State extends object, Events, Target extends Entity>(
  site: Site<State, Events>,
  description: KindDescription<State, Events, Target>,
): Kind<State, Events, Target> {
  return { ...description, site };
}

/** A way to an entity through a fact on another page or site. */
export interface Lead<Target = Entity> {
  says: Phrase[];
  /** Puts the fact in its place. It is called only for a draw that is kept. */
  plant?(): void;
  /** From the home page of the fact's site. Resolves with the text that holds the fact. */
  read(user: User): Promise<string>;
  /** What that text must contain. */
  shows: string;
  /** What a careless reader would come to. */
  decoys?: readonly Target[];
}

interface Leading<Source, Target> extends Chance {
  /** The world of the site that has the fact. */
  source: Source;
  /** As many others of the kind as the family wants decoys, those with the likest names first. */
  others: readonly Target[];
}

export interface Clue {
  kind: Kind;
  source: Site;
  draw(aimed: Aimed & Leading<World, Entity>): Lead | undefined;
}

/** `draw` gives nothing where the fact would not lead to this entity alone. */
export function defineClue<State extends object, Events, Target extends Entity, Source extends object, SourceEvents>(
  kind: Kind<State, Events, Target>,
  source: Site<Source, SourceEvents>,
  draw: (
    aimed: Aimed<State, Events, Target> & Leading<World<Source, SourceEvents>, Target>,
  ) => Lead<Target> | undefined,
): Clue {
  return { kind, source, draw } as unknown as Clue;
}
