import { menuOf } from '../../../sites/dashdish/menu.ts';
import type { Dish, Item, Promo, Restaurant } from '../../../sites/dashdish/model.ts';
import { promoProblem } from '../../../sites/dashdish/pricing.ts';
import { required } from '../../../sites/kit/index.ts';
import { billFor, type Meal } from '../errands/orders.ts';

/** The cuisines whose menus say plainly what is in each main. */
export const CUISINES = ['Sushi', 'Mexican', 'Salads', 'Indian', 'Burgers'];

const PORK = 'pork|bacon';
const MEAT = `${PORK}|beef|chicken|lamb`;
const FISH = 'tuna|salmon|yellowtail|fish|tobiko|eel';
const DAIRY = 'cheese|cheddar|butter|crema|cream|raita|feta|cotija';

/** Each diet, with the words of a menu that rule a dish out. */
const BARRED = {
  'No restrictions': null,
  Vegetarian: `${MEAT}|${FISH}`,
  Vegan: `${MEAT}|${FISH}|${DAIRY}|egg|mayo`,
  'Fish, but no meat': MEAT,
  'No pork': PORK,
  'No dairy': DAIRY,
  'Allergic to nuts': 'walnut|cashew|almond',
  'Allergic to sesame': 'sesame|tahini|hummus',
  'Allergic to avocado': 'avocado|guacamole',
  'No beans, chickpeas or soy': 'bean|chickpea|falafel|tofu|soy',
};
export type Diet = keyof typeof BARRED;
export const DIETS = Object.keys(BARRED) as Diet[];

type Portions = Omit<Item, 'note'>;

function suits(diet: Diet, { name, description }: Dish, choices: string[]): boolean {
  const barred = BARRED[diet];
  return !barred || !new RegExp(`\\b(${barred})`, 'i').test([name, description, ...choices].join(' '));
}

export const dishOf = (restaurant: Restaurant, dishId: string): Dish =>
  required(
    menuOf(restaurant).find(({ id }) => id === dishId),
    `the dish ${dishId}`,
  );

/** Whether the mains can be handed out so that each diet gets one of its own. */
export function feeds(restaurant: Restaurant, items: Portions[], [diet, ...others]: Diet[]): boolean {
  if (!diet) return true;
  return items.some((item, index) => {
    const dish = dishOf(restaurant, item.dishId);
    const left = items.with(index, { ...item, quantity: item.quantity - 1 });
    const isFree = item.quantity > 0 && dish.section === 'Mains';
    return isFree && suits(diet, dish, item.choices) && feeds(restaurant, left, others);
  });
}

/** For each diet the cheapest main, in its smallest size. Undefined where someone can eat nothing. */
function itemsFor(restaurant: Restaurant, diets: Diet[]): Portions[] | undefined {
  const offered = menuOf(restaurant)
    .filter(({ section, isSoldOut }) => section === 'Mains' && !isSoldOut)
    .sort((a, b) => a.cents - b.cents)
    .flatMap((dish) => {
      const [size = '', styles = []] = [dish.groups[0]?.choices[0]?.name, dish.groups[1]?.choices];
      // The menu does not say that a brioche has butter in it, so no plan of ours depends on that.
      return styles
        .filter(({ name }) => name !== 'Brioche')
        .map(({ name }) => ({ dish, choices: [size, name], quantity: 0 }));
    });
  for (const diet of diets) {
    const main = offered.find(({ dish, choices }) => suits(diet, dish, choices));
    if (!main) return undefined;
    main.quantity++;
  }
  return offered.flatMap(({ dish, ...item }) => (item.quantity > 0 ? { dishId: dish.id, ...item } : []));
}

/** Over all these restaurants and codes, with fees, tax and tip. */
export function cheapestMeal(restaurants: Restaurant[], promos: Promo[], diets: Diet[], day: string): Meal {
  const meals = restaurants.flatMap((restaurant): Meal[] => {
    const items = itemsFor(restaurant, diets);
    if (!items) return [];
    const { subtotalCents } = billFor({ restaurant, items });
    const purchase = { subtotalCents, mode: 'delivery', feeCents: restaurant.feeCents } as const;
    const usable = promos.filter((promo) => !promoProblem(promo, purchase, day));
    return [undefined, ...usable].map((promo) => ({ restaurant, items, promo }));
  });
  return required(meals.sort((a, b) => billFor(a).totalCents - billFor(b).totalCents)[0], 'a meal for everyone');
}
