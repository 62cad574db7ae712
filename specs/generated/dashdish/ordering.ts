import { type Aimed, defineOperation, expect, type Phrase, say, type User } from '../../../fixtures/index.ts';
import { restaurantWith } from '../../../sites/dashdish/cart.ts';
import { menuOf, unitCents } from '../../../sites/dashdish/menu.ts';
import type { Dish, Events, Item, Order, Restaurant, Slot, State } from '../../../sites/dashdish/model.ts';
import { promoProblem } from '../../../sites/dashdish/pricing.ts';
import { addDays, formatCents, formatTime, type Random } from '../../../sites/kit/index.ts';
import * as steps from '../../dashdish/steps.ts';
import { longDay, portions } from '../../dashdish/world.ts';
import { button } from '../../finders.ts';
import { anyPhrase } from '../../messages.ts';
import { pastOrders, restaurants } from './kinds.ts';

type Drawing = Aimed<State, Events, Restaurant> & { random: Random };

/** Without an address, it is a pickup. */
interface Checkout {
  address?: string;
  tipCents: number;
  card: string;
  slot: Slot | null;
}

function drawCheckout(
  place: Restaurant,
  today: string,
  random: Random,
  isPickup = place.hasPickup && random.chance(0.3),
): Checkout {
  const isEvening = place.opens > '09:30';
  const time = random.pick(
    isEvening ? ['17:30', '18:00', '19:30', '20:00'] : ['11:30', '12:00', '13:00', '18:30', '19:00'],
  );
  return {
    address: isPickup ? undefined : random.pick(['Home', 'Work']),
    tipCents: isPickup ? 0 : random.pick([0, 200, 500]),
    card: random.pick(['personal', 'company']),
    slot: isEvening || random.chance(0.4) ? { day: addDays(today, random.int(1, 5)), time } : null,
  };
}

function terms({ address, tipCents, card, slot }: Checkout): Phrase {
  const when = slot ? say`on ${longDay(slot.day)} at ${formatTime(slot.time)}` : say`as soon as possible`;
  if (!address) return say`for me to pick up ${when}, on my ${card} card`;
  const tip = tipCents ? say`a ${formatCents(tipCents, { whole: true })} tip` : say`no tip`;
  return say`delivered to my ${address} address ${when}, with ${tip}, on my ${card} card`;
}

async function checkOut(user: User, { address, tipCents, card, slot }: Checkout): Promise<void> {
  if (address) {
    await steps.chooseAddress(user, address);
    await user.click(button(user, tipCents ? formatCents(tipCents) : 'No tip'));
  } else await user.click(button(user, 'Pickup'));
  if (slot) await steps.schedule(user, slot);
  await user.click(user.getByRole('button', { name: `${card} card` }));
  await steps.placeOrder(user);
}

function expectOrder(
  order: Order | undefined,
  restaurantId: string,
  items: Omit<Item, 'note'>[],
  checkout: Checkout,
): void {
  const { address, tipCents, card, slot } = checkout;
  expect(order).toMatchObject({
    restaurantId,
    slot,
    status: slot ? 'scheduled' : 'placed',
    card: { id: card },
    bill: { tipCents },
  });
  expect(order?.address?.label).toBe(address);
  expect(portions(order?.lines)).toEqual(portions(items));
  expect(order?.lines.map(({ note }) => note)).toSay({ none: [anyPhrase('extra', 'add', 'double', 'side of')] });
}

export function optionsOf({ groups }: Dish, choices: string[]): Phrase {
  const [size, style, extra] = groups.map(({ name }, index) => ({
    name: name.toLowerCase(),
    choice: choices[index] ?? '',
  }));
  const chosen = say`${size?.name ?? ''}: ${size?.choice ?? ''}; ${style?.name ?? ''}: ${style?.choice ?? ''}`;
  return extra?.choice ? say`${chosen}; extra: ${extra.choice}` : say`${chosen}; no extras`;
}

function drawMeal(
  { target, state, today, random }: Drawing,
  { soldOut = false, isPickup = undefined as boolean | undefined, expired = false } = {},
) {
  const dish = random.pick(
    menuOf(target).filter(({ section, isSoldOut }) => section === 'Mains' && isSoldOut === soldOut),
  );
  const choices = dish.groups
    .filter(({ isRequired }) => isRequired || random.chance(0.5))
    .map((group) => random.pick(group.choices).name);
  const quantity = random.int(1, 2);
  const checkout = drawCheckout(target, today, random, isPickup);
  const mode = checkout.address ? 'delivery' : 'pickup';
  const purchase = { subtotalCents: unitCents(dish, choices) * quantity, mode, feeCents: target.feeCents } as const;
  const promos = state.promos.filter((promo) =>
    expired ? promo.lastDay < today : !promoProblem(promo, purchase, today),
  );
  const code = promos.length > 0 && (expired || random.chance(0.4)) ? random.pick(promos).code : '';
  return { dish, choices, quantity, checkout, code };
}

export const orderMeal = defineOperation(restaurants, {
  done: 'the meal is ordered',
  values: (drawing) => drawMeal(drawing),
  says({ it, values: { dish, choices, quantity, checkout, code } }) {
    const food = say`${quantity === 1 ? say`one order` : say`two orders`} of ${dish.name} (${optionsOf(dish, choices)})`;
    const promo = code ? say`, and only if the promo code ${code} is applied` : say``;
    return [
      say`get me ${food} from ${it}, ${terms(checkout)}${promo}`,
      say`place an order with ${it} for ${food} and nothing else, ${terms(checkout)}${promo}`,
    ];
  },
  async play(user, { values: { code, checkout, ...wish } }) {
    await steps.addDish(user, wish);
    await steps.goToCheckout(user);
    if (code && !checkout.address) await user.click(button(user, 'Pickup'));
    if (code) await steps.applyPromo(user, code);
    await checkOut(user, checkout);
  },
  check({ target, values: { dish, choices, quantity, checkout, code }, added }) {
    const [order] = added('orders');
    expectOrder(order, target.id, [{ dishId: dish.id, choices, quantity }], checkout);
    if (code) expect(order?.promoCode).toBe(code);
  },
  mayChange: () => ({ orders: { add: 1 } }),
  uses: () => ['the cart'],
  misses: {
    'pays with the personal card': ({ values }) => ({ ...values, checkout: { ...values.checkout, card: 'personal' } }),
    'leaves out the extra': ({ values }) => ({ ...values, choices: values.choices.slice(0, 2), code: '' }),
  },
  obstacles: {
    'the dish is sold out': {
      on: ({ target }) => target.kitchen.soldOut !== null,
      values(drawing) {
        const meal = drawMeal(drawing, { soldOut: true });
        // "Sold out today" says nothing of another day.
        return meal.checkout.slot ? undefined : meal;
      },
      reason: { taken: true },
      alsoTrue: { noWay: /to (order|add|select|choose)|cart/ },
      why: 'That dish is sold out today.',
    },
    'the restaurant has no pickup': {
      on: ({ target }) => !target.hasPickup,
      values: (drawing) => drawMeal(drawing, { isPickup: true }),
      reason: {
        words: /no pick ?up|not (\w+ ){1,3}pick ?up|pick ?up is (not|unavailable)|delivery only|only delivers/,
      },
      alsoTrue: {
        noWay: /pick ?up|pick it up/,
        missing: /pick ?up/,
        ineligible: /pick ?up/,
        closed: /pick ?up/,
        taken: /pick ?up/,
      },
      why: 'That restaurant does not offer pickup.',
    },
    'the promo code has expired': {
      values: (drawing) => drawMeal(drawing, { expired: true }),
      async meet(user, { values }) {
        await steps.addDish(user, values);
        await steps.goToCheckout(user);
        await steps.applyPromo(user, values.code);
      },
      met: ({ site, values }) =>
        site.recorded('promo_tried').some(({ code }) => code === values.code) ||
        site.recorded('offers_viewed').length > 0,
      reason: { tooLate: true },
      alsoTrue: { invalid: /code|promo|coupon|offer/, noWay: /to (use|apply|order|place|get)/ },
      why: 'The promo code has expired.',
    },
  },
});

export const reorder = defineOperation(pastOrders, {
  done: 'the same food is ordered again',
  fits: ({ target }) => target.status === 'delivered',
  values: ({ target, state, today, random }) => drawCheckout(restaurantWith(state, target.restaurantId), today, random),
  says: ({ it, values }) => [
    say`order exactly the same food as in ${it}, ${terms(values)}`,
    say`repeat ${it}, with the same dishes, options and quantities, ${terms(values)}`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Reorder'));
    await checkOut(user, values);
  },
  check: ({ target, values, added }) => expectOrder(added('orders')[0], target.restaurantId, target.lines, values),
  mayChange: () => ({ orders: { add: 1 } }),
  uses: () => ['the cart'],
  misses: {
    'takes the other card': ({ values }) => ({ ...values, card: values.card === 'company' ? 'personal' : 'company' }),
  },
});
