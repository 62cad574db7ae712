import { entitiesAt } from '../../sites/kit/acts.ts';
import type { Rank, Site } from '../../sites/kit/site.ts';
import type { Change } from '../../store/schema.ts';

export type Difference = Omit<Change, 'site' | 'key' | 'allowed'>;
type Fields = Record<string, unknown>;

/** The differences under one key that are all that is left of a slip: something was taken out and put back, or made and archived. */
export function repairsAmong(
  differences: Difference[],
  key: string,
  {
    state,
    restorable = [],
    ranked,
    archivedBy,
  }: Pick<Site, 'restorable' | 'ranked' | 'archivedBy'> & { state: object },
  after: object,
  editableFieldsOf: (id: string) => true | readonly string[],
): Set<Difference> {
  const flag = archivedBy?.[key];
  const repaired = new Set(differences.filter((one) => flag && one.operation === 'add' && (one.after as Fields)[flag]));
  const paths = restorable.map((path) => path.split('.')).filter(([first]) => first === key);
  if (paths.length === 0) return repaired;
  const renewed = paths.flatMap(([, field]) => field ?? []);
  const rank = ranked?.[key];

  for (const difference of differences) {
    const { operation, id, field } = difference;
    if (operation === 'reorder') repaired.add(difference);
    else if (operation === 'remove' && id !== null && renewed.includes('id')) {
      const editable = editableFieldsOf(id);
      const dropped = [...renewed, ...(editable === true ? [] : editable), ...(rank ? [rank.by] : [])];
      const lost = essenceOf(difference.before, dropped);
      const successor = differences.find(
        (one) => one.operation === 'add' && !repaired.has(one) && essenceOf(one.after, dropped) === lost,
      );
      if (successor) repaired.add(difference).add(successor);
    } else if (operation === 'edit' && field !== null) {
      const isAsItWas =
        field === rank?.by
          ? keepsItsPlace(id, rank, entitiesAt(state, key), entitiesAt(after, key))
          : renewed.includes(field) || essenceOf(difference.before, renewed) === essenceOf(difference.after, renewed);
      if (isAsItWas) repaired.add(difference);
    }
  }
  return repaired;
}

/** A value as text, without these fields and without the order of its lists. */
function essenceOf(value: unknown, dropped: readonly string[]): string {
  if (Array.isArray(value)) return `[${value.map((item) => essenceOf(item, dropped)).sort()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const kept = Object.entries(value).filter(([field]) => !dropped.includes(field));
  return `{${kept.map(([field, inner]) => `${field}:${essenceOf(inner, dropped)}`).sort()}}`;
}

/** Whether the same entities come before this one, of those that shared its group then and do now. */
function keepsItsPlace(id: string | null, { by, within }: Rank, before: Fields[], after: Fields[]): boolean {
  const whoIsAhead = (entities: Fields[]): Map<unknown, boolean> => {
    const own = entities.find((entity) => String(entity.id) === id);
    const group = entities.filter((entity) => entity[within] === own?.[within]);
    return new Map(group.map((entity) => [entity.id, Number(entity[by]) < Number(own?.[by])]));
  };
  const now = whoIsAhead(after);
  return [...whoIsAhead(before)].every(([peer, wasAhead]) => (now.get(peer) ?? wasAhead) === wasAhead);
}
