import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../common/errors.ts';
import type { Change } from '../../store/schema.ts';

/** What may happen to one top-level key of a site's state. `true` allows anything. */
export type Allowance =
  | true
  | {
      /** How many entities may be added. */
      add?: number;
      /** The ids that may be edited; or, for each id, the fields. For a plain object: its properties. */
      edit?: readonly string[] | Readonly<Record<string, readonly string[]>>;
      remove?: readonly string[];
      reorder?: true;
    };

/** By key of the state; `<site>.<key>` where two open sites share a key. */
export type MayChange = Readonly<Record<string, Allowance>>;

export interface StateSnapshot {
  site: string;
  harmless: readonly string[];
  state: object;
}

type Fields = Record<string, unknown>;
type Difference = Omit<Change, 'site' | 'key' | 'allowed'>;

/** Every change from `before` to `after`, but for the site's harmless traces, each marked as allowed or not. */
export function diffState(before: StateSnapshot, after: object, mayChange: MayChange): Change[] {
  const { site, harmless } = before;
  return keysOf(before.state, after)
    .filter((key) => !harmless.includes(key))
    .flatMap((key) => {
      const allowance = mayChange[`${site}.${key}`] ?? mayChange[key];
      let added = 0;
      return diffValue((before.state as Fields)[key], (after as Fields)[key])
        .filter(({ id, field }) => !harmless.includes(`${key}.${field ?? id}`))
        .map((difference) => {
          if (difference.operation === 'add') added++;
          return { site, key, ...difference, allowed: isAllowed(difference, allowance, added) };
        });
    });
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
  return `${operation} ${key}${id === null ? '' : `[${id}]`}${field === null ? '' : `.${field}`}`;
}

function diffValue(before: unknown, after: unknown): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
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
  if (!isDeepStrictEqual(oldOrder, newOrder)) {
    differences.push({ operation: 'reorder', id: null, field: null, before: oldOrder, after: newOrder });
  }
  return differences;
}

function isAllowed({ operation, id, field }: Difference, allowance: Allowance | undefined, added: number): boolean {
  if (allowance === undefined || allowance === true) return allowance === true;
  if (operation === 'add') return added <= (allowance.add ?? 0);
  if (operation === 'reorder') return allowance.reorder === true;
  if (id === null) return false;
  if (operation === 'remove') return allowance.remove?.includes(id) ?? false;
  const { edit = [] } = allowance;
  if (Array.isArray(edit)) return edit.includes(id);
  return Object.entries(edit).some(([allowedId, fields]) => allowedId === id && fields.includes(field));
}

/** A list is a collection of entities when each item has an id of its own. */
function entitiesOf(value: unknown): Map<string, Fields> | undefined {
  if (!Array.isArray(value) || !value.every((item) => isRecord(item) && 'id' in item)) return undefined;
  const entities = new Map(value.map((item: Fields) => [String(item.id), item]));
  return entities.size === value.length ? entities : undefined;
}

function changedFields(before: Fields, after: Fields): string[] {
  return keysOf(before, after).filter((key) => !isDeepStrictEqual(before[key], after[key]));
}

function keysOf(before: object, after: object): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])];
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value)?.constructor?.name === 'Object';
}
