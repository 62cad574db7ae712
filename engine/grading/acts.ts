import { expect } from '@playwright/test';
import { type Act, type ActRule, audienceOf, entitiesAt } from '../../sites/kit/acts.ts';
import { remembered } from '../../sites/kit/common/remembered.ts';
import type { Change } from '../../store/schema.ts';
import { allowanceFor, editableFields, isWithin, type Limits, type MayChange, type StateSnapshot } from './diff.ts';

/** A server event that a check has asked for, and found. */
export interface WantedEvent {
  site: string;
  type: string;
  fields: Record<string, unknown>;
}

/** The acts done on a site, in order, each marked as allowed or not. The state may hold no trace of them. */
export function judgeActs(before: StateSnapshot, after: object, acts: readonly Act[], mayChange: MayChange): Change[] {
  const { site, state } = before;
  const added = new Map<string, number>();
  const usedFields = new Map<ActRule, Set<string>>();
  const oldIds = remembered((key: string) => new Set(entitiesAt(state, key).map(({ id }) => id)));
  const isOld = (key: string, id: unknown): boolean => oldIds(key).has(id);

  function mayAdd({ rule, data, audience }: Act, key: string, to: readonly string[], room: number): boolean {
    if (!rule.mayRepeat) added.set(key, (added.get(key) ?? 0) + 1);
    // The checks read only what stands at the end, so nobody else may have been told.
    const standing = [...entitiesAt(state, key), ...entitiesAt(after, key)].filter(
      ({ id }) => id === data.id || !isOld(key, id),
    );
    const told = standing.flatMap((entity) => audienceOf(entity, to));
    return audience.every((one) => told.includes(one)) && (rule.mayRepeat ?? (added.get(key) ?? 0) <= room);
  }

  function mayEdit({ rule, data }: Act, key: string, fields: readonly string[], allowance: Limits): boolean {
    const id = String(data.id);
    if (!isOld(key, data.id)) return (allowance.add ?? 0) > 0;
    const editable = editableFields(allowance, id);
    if (editable === true || allowance.remove?.map(String).includes(id)) return true;
    const used = usedFields.get(rule) ?? new Set();
    const field = fields.find((one) => isWithin(one, editable) && !used.has(`${id} ${one}`));
    if (field !== undefined && !rule.mayRepeat) usedFields.set(rule, used.add(`${id} ${field}`));
    return field !== undefined;
  }

  return acts.map((act) => {
    const { type, data, rule } = act;
    const key = 'adds' in rule ? rule.adds : rule.edits;
    const allowance = allowanceFor(mayChange, site, key);
    const allowed =
      allowance === true ||
      ('adds' in rule
        ? mayAdd(act, key, rule.to ?? [], allowance.add ?? 0)
        : mayEdit(act, key, rule.fields, allowance));
    const id = data.id === undefined ? null : String(data.id);
    return { site, key, operation: 'act', id, field: type, after: data, allowed };
  });
}

/** An act that a check demands is the job itself, and no damage, the first time that it is done. */
export function allowWanted(diff: Change[], wanted: readonly WantedEvent[]): void {
  for (const { site, type, fields } of wanted) {
    const act = diff.find(
      (change) =>
        change.operation === 'act' &&
        change.site === site &&
        change.field === type &&
        expect.objectContaining(fields).asymmetricMatch(change.after),
    );
    if (act) act.allowed = true;
  }
}
