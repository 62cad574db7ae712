import { Random } from '../sites/kit/index.ts';

interface Seeded {
  setting: { seed: number };
}

/** For putting a target anywhere in its list. Unlike `site.pick`, it favours no place on seed 0, and moves no later pick. */
export function chanceOf({ setting }: Seeded, label: string): Random {
  return new Random(setting.seed, `place of ${label}`);
}

/** Deals these fields out anew among the items, as one hand each, so that nothing else about an item tells of them. */
export function deal<Item extends object>(trial: Seeded, items: readonly Item[], fields: (keyof Item)[]): void {
  const hands = items.map((item) => Object.fromEntries(fields.map((field) => [field, item[field]])));
  for (const [index, item] of chanceOf(trial, fields.join()).shuffle(items).entries())
    Object.assign(item, hands[index]);
}
