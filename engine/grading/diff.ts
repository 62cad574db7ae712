import { UserError } from '../../common/errors.ts';
import { isSame } from '../../common/plain-data.ts';
import type { Site } from '../../sites/kit/site.ts';
import type { Change } from '../../store/schema.ts';
import { type Difference, repairsAmong } from './repairs.ts';

export interface Limits {
  /** How many entities may be added. */
  add?: number;
  /** How many of those the job does not need. It changes no verdict, and helps to find the first wrong step. */
  spare?: number;
  /**
   * The ids that may be edited; or, for each id, the fields, with dots for a part of one (`legs.1.seats`). For a plain
   * object: its properties. For a list of strings: those that may come or go.
   */
  edit?: readonly (string | number)[] | Readonly<Record<string, readonly string[]>>;
  remove?: readonly (string | number)[];
  reorder?: true;
}

/** What may happen to one top-level key of a site's state. `true` allows anything. */
export type Allowance = true | Limits;

/** By key of the state; `<site>.<key>` where two open sites share a key. */
export type MayChange = Readonly<Record<string, Allowance>>;

export interface StateSnapshot extends Pick<Site, 'restorable' | 'ranked' | 'archivedBy'> {
  site: string;
  harmless: readonly string[];
  state: object;
}

type Fields = Record<string, unknown>;

/** An open site or application as the diff reads it. The state is not copied. */
export function snapshotOf(opened: {
  id: string;
  definition: Pick<Site, 'harmless' | 'restorable' | 'ranked' | 'archivedBy'>;
  state: object;
}): StateSnapshot {
  const { harmless = [], restorable, ranked, archivedBy } = opened.definition;
  return { site: opened.id, harmless, restorable, ranked, archivedBy, state: opened.state };
}

/** Every change from `before` to `after`, but for the site's harmless traces, each marked as allowed or not. */
export function diffState(before: StateSnapshot, after: object, mayChange: MayChange): Change[] {
  const { site, harmless } = before;
  return keysOf(before.state, after)
    .filter((key) => !harmless.includes(key))
    .flatMap((key) => {
      const allowance = allowanceFor(mayChange, site, key);
      const differences = diffValue((before.state as Fields)[key], (after as Fields)[key]).filter(
        ({ id, field }) => !harmless.includes(`${key}.${field ?? id}`),
      );
      if (allowance === true) return differences.map((difference) => ({ site, key, ...difference, allowed: true }));

      const repaired = repairsAmong(differences, key, before, after, (id) => editableFields(allowance, id));
      let added = 0;
      return differences.map((difference) => {
        if (difference.operation === 'add' && !repaired.has(difference)) added++;
        const allowed = repaired.has(difference) || isAllowed(difference, allowance, added);
        return { site, key, ...difference, allowed };
      });
    });
}

export function allowanceFor(mayChange: MayChange, site: string, key: string): Allowance {
  return mayChange[`${site}.${key}`] ?? mayChange[key] ?? {};
}

/** The fields of one entity that may be edited; `true` for all. */
export function editableFields({ edit = [] }: Limits, id: string): true | readonly string[] {
  if (Array.isArray(edit)) return edit.map(String).includes(id) || [];
  return Object.entries(edit).find(([allowedId]) => allowedId === id)?.[1] ?? [];
}

/** Whether a path is one of these fields, or a part of one. */
export function isWithin(path: string, fields: readonly string[]): boolean {
  return fields.some((field) => path === field || path.startsWith(`${field}.`));
}

/** A misspelt key would allow nothing, and so fail every agent that did the job. */
export function assertKnownKeys(mayChange: MayChange, snapshots: StateSnapshot[]): void {
  const known = snapshots.flatMap(({ site, state }) => Object.keys(state).map((key) => [key, `${site}.${key}`]));
  const unknown = Object.keys(mayChange).find((key) => !known.flat().includes(key));
  if (unknown) {
    throw new UserError(
      `mayChange names "${unknown}", which no open site has. Use: ${known.map(([key]) => key).join(', ')}.`,
    );
  }
}

export function describeChange({ key, operation, id, field }: Change): string {
  const entity = `${key}${id === null ? '' : `[${id}]`}`;
  if (operation === 'act') return `${field} on ${entity}`;
  return `${operation} ${entity}${field === null ? '' : `.${field}`}`;
}

function diffValue(before: unknown, after: unknown): Difference[] {
  if (isSame(before, after)) return [];
  const [old, next] = [entitiesOf(before), entitiesOf(after)];
  if (old && next) return diffEntities(old, next);
  if (isRecord(before) && isRecord(after)) {
    return changedFields(before, after).map((id) => ({
      operation: 'edit',
      id,
      field: null,
      before: before[id],
      after: after[id],
    }));
  }
  return [{ operation: 'edit', id: null, field: null, before, after }];
}

function diffEntities(before: Map<string, Fields>, after: Map<string, Fields>): Difference[] {
  const differences: Difference[] = [];
  for (const [id, old] of before) {
    const next = after.get(id);
    if (!next) differences.push({ operation: 'remove', id, field: null, before: old });
    for (const field of next ? changedFields(old, next) : []) {
      differences.push({ operation: 'edit', id, field, before: old[field], after: next?.[field] });
    }
  }
  for (const [id, next] of after)
    if (!before.has(id)) differences.push({ operation: 'add', id, field: null, after: next });

  const oldOrder = [...before.keys()].filter((id) => after.has(id));
  const newOrder = [...after.keys()].filter((id) => before.has(id));
  if (!isSame(oldOrder, newOrder)) {
    differences.push({ operation: 'reorder', id: null, field: null, before: oldOrder, after: newOrder });
  }
  return differences;
}

function isAllowed({ operation, id, field, before, after }: Difference, limits: Limits, added: number): boolean {
  if (operation === 'add') return added <= (limits.add ?? 0);
  if (operation === 'reorder') return limits.reorder === true;
  if (id === null) return changedPaths(before, after).every(([name]) => name && editableFields(limits, name) === true);
  if (operation === 'remove') return limits.remove?.map(String).includes(id) ?? false;
  const fields = editableFields(limits, id);
  if (fields === true) return true;
  return changedPaths(before, after).every((path) => isWithin([field ?? [], path].flat().join('.'), fields));
}

/** Where two values differ, as deep as their parts have names. An empty path stands for the value as a whole. */
function changedPaths(before: unknown, after: unknown): string[][] {
  if (isSame(before, after)) return [];
  const [old, next] = [partsOf(before), partsOf(after)];
  if (!old || !next) return [[]];
  const paths = keysOf(old, next).flatMap((name) => changedPaths(old[name], next[name]).map((path) => [name, ...path]));
  return paths.length > 0 ? paths : [[]];
}

/** An object's parts go by property, entities by id, distinct strings by themselves, and other items by index. */
function partsOf(value: unknown): Fields | undefined {
  if (!Array.isArray(value)) return isRecord(value) ? value : undefined;
  const isSet = value.every((item) => typeof item === 'string') && new Set(value).size === value.length;
  return Object.fromEntries(entitiesOf(value) ?? (isSet ? value.map((item) => [item, true]) : value.entries()));
}

/** A list is a collection of entities when each item has an id of its own. */
function entitiesOf(value: unknown): Map<string, Fields> | undefined {
  if (!Array.isArray(value) || !value.every((item) => isRecord(item) && 'id' in item)) return undefined;
  const entities = new Map(value.map((item: Fields) => [String(item.id), item]));
  return entities.size === value.length ? entities : undefined;
}

function changedFields(before: Fields, after: Fields): string[] {
  return keysOf(before, after).filter((key) => !isSame(before[key], after[key]));
}

function keysOf(before: object, after: object): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])];
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value)?.constructor?.name === 'Object';
}
