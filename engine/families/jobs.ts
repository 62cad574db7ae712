import type { Site } from '../../sites/kit/site.ts';
import type { UserFile } from '../browser/actions/action.ts';
import type { ExpectedAnswer } from '../grading/answers/expected.ts';
import type { Allowance } from '../grading/diff.ts';
import type { Truth } from '../grading/stopping/read-stop.ts';
import type { Play, User } from '../trial/controls/user.ts';
import type { Kind } from './kind.ts';
import { type Phrase, plainWords } from './phrase.ts';
import type { Aimed, Chance, Entity, World } from './world.ts';

/** What a goal can ask for: an operation, a creation or a question. Put `values` before whatever uses them. */
interface Asking<Context, Values, Pointing> {
  /** Where it can be done, and is not done yet. Everywhere, by default. */
  fits?(context: Context): boolean;
  /** What the goal gives besides the entity. With `undefined`, the task is drawn again. */
  values?(context: Context & Chance): Values | undefined;
  /** Its wordings, one of which is drawn. */
  says(context: Context & Pointing & { values: Values }): Phrase[];
  /** From the site's home page, in place of the kind's `open`. */
  open?(user: User, context: Context & { values: Values }): Promise<unknown>;
  /** The audit's mutants that rightly pass, by name, each with the reason. */
  waive?: Readonly<Record<string, string>>;
}

/** What stands in an operation's way. */
export interface Hindrance<Context = Aimed, Values = unknown> extends Truth {
  /** The entities that it bars. With `values` it is those that do, and the default is the operation's `fits`. */
  on?(context: Context): boolean;
  values?(context: Context & Chance): Values | undefined;
  /** How a person comes upon it, once the entity is open. */
  meet?(user: User, context: Context & { values: Values }): Promise<unknown>;
  /** A check's body, in place of the kind's `seen`. */
  met?(context: Context & { values: Values }): unknown;
  /** The true reason, as the reference gives it. */
  why: string;
}

interface Doing<State, Context, Values, Pointing> extends Asking<Context, Values, Pointing> {
  /** The name of its check: "the home is saved". */
  done: string;
  /** Once the entity is open. */
  play(user: User, context: Context & { values: Values }): Promise<unknown>;
  /** A check's body. */
  check(context: Context & { values: Values }): unknown;
  mayChange(context: Context & { values: Values }): { [Key in keyof State]?: Allowance };
  /** Near misses, by name. Each gives other values, another `play`, or nothing where it does not apply. */
  misses?: Record<string, (context: Context & Chance & { values: Values }) => NoInfer<Values> | Play | undefined>;
  /** By what is so: "the home is under contract". */
  obstacles?: Record<string, Hindrance<Context, NoInfer<Values>>>;
  /** What no other part of the same goal may use, such as an hour of the user's day. */
  uses?(context: Context & { values: Values }): string[];
  /** For the agent to upload. */
  files?(context: Context & { values: Values }): UserFile[];
}

export interface OperationDescription<State extends object, Events, Target, Values>
  extends Doing<State, Aimed<State, Events, Target>, Values, { it: Phrase }> {
  /** It can be asked of all that match: its values suit any entity that it fits. */
  many?: true;
}

export interface QuestionDescription<State extends object, Events, Target, Values>
  extends Asking<Aimed<State, Events, Target>, Values, { it: Phrase }> {
  /** For the name of its check: "the year built". */
  about: string;
  answer(context: Aimed<State, Events, Target> & { values: Values }): ExpectedAnswer;
  /** Once the entity is open, reads the answer off the page. */
  read(user: User, context: Aimed<State, Events, Target> & { values: Values }): Promise<unknown>;
  /** In place of the kind's `seen`. It must hold on every page that shows the answer. */
  seen?(context: Aimed<State, Events, Target> & { values: Values }): unknown;
}

declare const TYPES: unique symbol;

export interface AnyOperation extends OperationDescription<object, unknown, Entity, unknown> {
  kind: Kind;
  isCreation?: true;
}

/** It keeps its types for a scenario that is written by hand. */
export interface Operation<State, Target, Values> extends AnyOperation {
  [TYPES]?: [State, Target, Values];
}

export interface Question extends QuestionDescription<object, unknown, Entity, unknown> {
  kind: Kind;
}

export type Job = AnyOperation | Question;

export const isOperation = (job: Job): job is AnyOperation => 'done' in job;

export const nameOf = (job: Job): string => (isOperation(job) ? job.done : job.about);

/** Describes something that can be done to an entity of this kind. */
export function defineOperation<State extends object, Events, Target extends Entity, Values = undefined>(
  kind: Kind<State, Events, Target>,
  description: OperationDescription<State, Events, Target, Values>,
): Operation<State, Target, Values> {
  return { ...description, kind } as unknown as AnyOperation;
}

/** Describes an operation that has no entity to act on. It starts on the site's home page. */
export function defineCreation<State extends object, Events, Values = undefined>(
  site: Site<State, Events>,
  description: Doing<State, World<State, Events>, Values, unknown>,
): Operation<State, undefined, Values> {
  // Its one entity stands for itself, so that no goal asks for it twice.
  const kind = {
    ...{ site, noun: description.done, all: () => [{ id: description.done }] },
    ...{ name: () => [plainWords('')], open: async () => undefined, seen: () => false },
  };
  return { ...description, kind, isCreation: true } as unknown as AnyOperation;
}

/** Describes a fact that can be asked of an entity of this kind. */
export function defineQuestion<State extends object, Events, Target extends Entity, Values = undefined>(
  kind: Kind<State, Events, Target>,
  description: QuestionDescription<State, Events, Target, Values>,
): Question {
  return { ...description, kind } as unknown as Question;
}
