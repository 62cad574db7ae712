import { remembered } from '../kit/common/remembered.ts';
import { required } from '../kit/index.ts';
import { CUISINES, oneOf, type Recipe } from './cuisines.ts';
import type { Dish, OptionGroup, Restaurant } from './model.ts';

export const slugOf = remembered((name: string) =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\W+/g, '-'),
);

/** A menu is derived from its cuisine's recipes, which keeps the state small. */
export function menuOf({ cuisine, kitchen }: Restaurant): Dish[] {
  const { mains, sides, dessert, drink, groups } = required(
    CUISINES.find(({ name }) => name === cuisine),
    'a cuisine',
  );
  const dishOf = (
    [name, cents, shape, colour, description]: Recipe,
    section: Dish['section'],
    options: OptionGroup[] = [],
  ): Dish => ({
    id: slugOf(name),
    name,
    description,
    section,
    cents: cents + (section === 'Mains' ? kitchen.markupCents : kitchen.markupCents / 2),
    art: { shape, colour },
    isSoldOut: name === kitchen.soldOut,
    groups: options,
  });
  return [
    ...mains.filter(([name]) => name !== kitchen.lacks).map((main) => dishOf(main, 'Mains', groups)),
    ...sides.map((side) => dishOf(side, 'Sides')),
    dishOf(dessert, 'Desserts and drinks'),
    dishOf(drink, 'Desserts and drinks', [oneOf('Cup', { '12 oz': 0, '20 oz': 125 })]),
  ];
}

export function unitCents(dish: Dish, choices: readonly string[]): number {
  return dish.groups
    .flatMap((group) => group.choices)
    .reduce((sum, { name, cents }) => sum + (choices.includes(name) ? cents : 0), dish.cents);
}
