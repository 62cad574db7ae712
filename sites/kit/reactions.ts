import { isMapping } from '../../common/json.ts';
import { copyOf, isSame } from '../../common/plain-data.ts';
import type { SiteEvent } from './events.ts';

type Fields = Record<string, unknown>;

/** How the world answers an event. It does so once. */
export interface Reaction<Data = Fields> {
  /** Which events of the type set it off; the first by default. */
  if?(data: Data): boolean;
  /** Changes the state of any open site, at once. */
  do(data: Data): void;
}

interface Rule extends Reaction {
  site: string;
  type: string;
}

/** What one reaction did: the states of all the sites around it, by site. */
export interface WorldChange {
  rule: Rule;
  /** How many letters had been delivered by then. */
  letters: number;
  before: Map<string, object>;
  after: Map<string, object>;
}

/** The world's answers. They follow from the requests alone, so that a replay meets the same ones. */
export class Reactions {
  readonly rules: Rule[] = [];
  /** Oldest first. */
  readonly changes: WorldChange[] = [];

  answer(events: readonly SiteEvent[], sites: readonly { id: string; state: object }[], letters: number): void {
    const copies = (): Map<string, object> => new Map(sites.map(({ id, state }) => [id, copyOf(state)]));
    for (const { site, source, type, data } of events) {
      for (const rule of this.rules) {
        if (source !== 'server' || rule.site !== site || rule.type !== type) continue;
        if (this.changes.some((change) => change.rule === rule) || (rule.if && !rule.if(data))) continue;
        const before = copies();
        rule.do(data);
        this.changes.push({ rule, letters, before, after: copies() });
      }
    }
  }
}

/** `target` with what changed from `before` to `after`, and nothing else that those two hold. */
export function withChange(target: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return target;
  if (Array.isArray(target) && Array.isArray(before) && Array.isArray(after)) {
    const keyOf = (item: unknown): string => JSON.stringify(isMapping(item) && 'id' in item ? item.id : item);
    const byKey = (items: unknown[]): Map<string, unknown> => new Map(items.map((item) => [keyOf(item), item]));
    const [old, next] = [byKey(before), byKey(after)];
    if (isSame(target, before)) return after;
    const kept = target.filter((item) => next.has(keyOf(item)) || !old.has(keyOf(item)));
    const items = [
      ...kept.map((item) =>
        old.has(keyOf(item)) ? withChange(item, old.get(keyOf(item)), next.get(keyOf(item))) : item,
      ),
      ...after.filter((item) => !old.has(keyOf(item))),
    ];
    const own = byKey(target);
    const wasReordered = !isSame(
      [...own.keys()].filter((key) => old.has(key)),
      [...old.keys()].filter((key) => own.has(key)),
    );
    if (wasReordered) return items;
    // The order is the world's doing too, unless the agent had changed it already.
    const places = [...next.keys()];
    const inOrder = items
      .filter((item) => next.has(keyOf(item)))
      .sort((a, b) => places.indexOf(keyOf(a)) - places.indexOf(keyOf(b)));
    return items.map((item) => (next.has(keyOf(item)) ? inOrder.shift() : item));
  }
  if (!isMapping(target) || !isMapping(before) || !isMapping(after)) return after;
  const keys = Object.keys({ ...target, ...after }).filter((key) => key in after || !(key in before));
  return Object.fromEntries(
    keys
      .filter((key) => key in target || !isSame(before[key], after[key]))
      .map((key) => [key, withChange(target[key], before[key], after[key])]),
  );
}
