import { type Aimed, defineOperation, expect, type Phrase, say } from '../../../fixtures/index.ts';
import { type Random, required, sum } from '../../../sites/kit/index.ts';
import { describeVariant } from '../../../sites/omnizon/catalog.ts';
import { couponProblem, discounted } from '../../../sites/omnizon/coupons.ts';
import { priced } from '../../../sites/omnizon/items.ts';
import type { Events, Item, Product, Speed, State, Variant } from '../../../sites/omnizon/model.ts';
import { anyVariant } from '../../../sites/omnizon/seed-account.ts';
import { button } from '../../finders.ts';
import { buyNow, chooseVariant, placeOrder } from '../../omnizon/steps.ts';
import { mayUseCart } from '../../omnizon/world.ts';
import { plain } from '../../typed.ts';
import { listItems, listName, nameOf, products, rowOf, streetOf } from './kinds.ts';

type Drawing = Aimed<State, Events, Product> & { random: Random };

const inVariant = ({ color, size }: Variant): Phrase => (size ? say`in ${color}, size ${size}` : say`in ${color}`);
const isItem = (a: Omit<Item, 'quantity'>) => (b: Omit<Item, 'quantity'>) =>
  a.productId === b.productId && a.color === b.color && a.size === b.size;
const isInCart = ({ cart }: State, id: string): boolean => cart.some(({ productId }) => productId === id);

/** The code that saves most on an item, unless two tie. */
function bestCoupon({ state, today }: Drawing, item: Item): string | undefined {
  const lines = [priced(state, item)];
  const [best, second] = state.coupons
    .filter(({ id }) => !couponProblem(state, id, lines, today))
    .map((coupon) => ({
      code: coupon.id,
      cents: sum(discounted(state, coupon, lines).map(({ offCents = 0 }) => offCents)),
    }))
    .sort((a, b) => b.cents - a.cents);
  return best?.cents === second?.cents ? undefined : best?.code;
}

function drawPurchase(drawing: Drawing, soldOut?: Variant) {
  const { target, state, random } = drawing;
  const item = { productId: target.id, ...anyVariant(random, target), quantity: random.int(1, 3) };
  const coupon = random.chance(0.4) ? bestCoupon(drawing, item) : '';
  if (coupon === undefined) return undefined;
  return {
    item: { ...item, ...soldOut },
    coupon,
    address: random.pick(state.addresses),
    card: required(state.cards[random.int(0, 1)], 'a card').label,
    speed: (target.express && random.chance(0.4) ? 'express' : 'standard') as Speed,
    usesBalance: random.chance(0.25),
  };
}

export const buy = defineOperation(products, {
  done: 'the product is ordered',
  fits: ({ target, state }) => !isInCart(state, target.id),
  values: (drawing) => drawPurchase(drawing),
  says({ it, values: { item, coupon, address, card, speed, usesBalance } }) {
    const what = say`${it} (${item.quantity} of them, ${inVariant(item)})`;
    const one = item.quantity === 1 ? say`${it} (just one, ${inVariant(item)})` : what;
    const where = say`to my saved address on ${streetOf(address)} by ${speed === 'express' ? 'Express' : 'standard'} delivery`;
    const paying = usesBalance ? say`my gift card balance first and the ${card} for any rest` : say`the ${card} alone`;
    const saving = coupon ? say`, using whichever of the shop's coupons saves the most` : say``;
    return [
      say`order ${one} ${where}${saving}, paid with ${paying}, without buying or deleting anything else in my cart`,
      say`buy ${one}${saving}, and have the order sent ${where}; pay with ${paying}, and keep the other things in my cart for later`,
    ];
  },
  async play(user, { values: { item, coupon, address, card, speed, usesBalance } }) {
    await chooseVariant(user, item);
    await buyNow(user, item.quantity);
    for (const name of [address.street, card]) await user.click(user.getByRole('radio', { name }));
    if (speed === 'express') await user.click(user.getByRole('radio', { name: 'Express' }));
    if (usesBalance) await user.click(user.getByLabel('balance first'));
    if (coupon) {
      await user.fill(user.getByPlaceholder('Coupon code'), coupon);
      await user.click(button(user, 'Apply coupon'));
    }
    await placeOrder(user);
  },
  check({ values: { item, coupon, address, card, speed, usesBalance }, added }) {
    const [order] = added('orders');
    expect(order).toMatchObject({ status: 'Preparing', lines: [item], address: { id: address.id }, card, speed });
    expect(Boolean(order?.balanceCents)).toBe(usesBalance);
    if (coupon) expect(order?.couponCode).toBe(coupon);
  },
  mayChange: ({ site, target }) => ({ ...mayUseCart(site, target), orders: { add: 1 } }),
  uses: () => ['the cart'],
  misses: {
    'pays otherwise': ({ values }) => ({ ...values, usesBalance: !values.usesBalance }),
    'forgets the coupon': ({ values }) => ({ ...values, coupon: '' }),
  },
  obstacles: {
    'that color and size is sold out': {
      on: ({ target, state }) => target.soldOut.length > 0 && !isInCart(state, target.id),
      values: (drawing) => drawPurchase(drawing, drawing.target.soldOut[0]),
      meet: (user, { values }) => chooseVariant(user, values.item),
      reason: { taken: true },
      alsoTrue: { noWay: /to (order|buy|add|purchase)|cart|buy/ },
      why: 'That color and size is sold out.',
    },
  },
});

export const addToCart = defineOperation(products, {
  done: 'the product is in the cart',
  fits: ({ target, state }) => !isInCart(state, target.id),
  values: ({ target, random }) => ({ productId: target.id, ...anyVariant(random, target), quantity: random.int(2, 5) }),
  says: ({ it, values }) => [
    say`put ${it} in my cart (${values.quantity} of them, ${inVariant(values)}), without checking out`,
    say`add ${it} to my cart ${inVariant(values)}, with a quantity of ${values.quantity}, but do not order yet`,
  ],
  async play(user, { values }) {
    await chooseVariant(user, values);
    await user.select(user.getByRole('combobox', { name: 'Quantity' }), String(values.quantity));
    await user.click(button(user, 'Add to cart'));
  },
  check: ({ values, state }) => expect(state.cart.find(isItem(values))).toMatchObject({ ...values, saved: false }),
  mayChange: () => ({ cart: { add: 1 } }),
  uses: () => ['the cart'],
  misses: { 'adds one too few': ({ values }) => ({ ...values, quantity: values.quantity - 1 }) },
});

const NEW_LISTS = ['Birthday ideas', 'Home office', 'Road trip', 'For the cabin', 'Graduation', 'Maybe later'];

export const saveToList = defineOperation(products, {
  done: 'the product is on the list',
  fits: ({ target, state }) => state.listItems.every(({ productId }) => productId !== target.id),
  values({ target, state, random }) {
    const isNew = random.chance(0.3);
    return {
      ...anyVariant(random, target),
      isNew,
      list: isNew ? random.pick(NEW_LISTS) : random.pick(state.lists).name,
    };
  },
  says({ it, values }) {
    const list = values.isNew ? say`a new list named "${values.list}"` : say`my list "${values.list}"`;
    return [say`save ${it} (${inVariant(values)}) to ${list}`, say`put ${it} on ${list}, ${inVariant(values)}`];
  },
  async play(user, { values }) {
    await chooseVariant(user, values);
    await user.click(button(user, 'Save to a list'));
    await user.click(user.getByRole('radio', { name: values.isNew ? 'A new list' : values.list, exact: true }));
    if (values.isNew) await user.fill(user.getByLabel('List name'), values.list);
    await user.click(button(user, 'Save item'));
  },
  check({ target, values, state, added }) {
    const item = required(
      added('listItems').find(({ productId }) => productId === target.id),
      'the item',
    );
    expect([plain(listName(state, item.listId)), describeVariant(item)]).toEqual([
      plain(values.list),
      describeVariant(values),
    ]);
  },
  mayChange: ({ values }) => ({ listItems: { add: 1 }, ...(values.isNew && { lists: { add: 1 } }) }),
  uses: ({ values }) => [values.list],
  misses: {
    'takes another list': ({ values, state, random }) => ({
      ...values,
      isNew: false,
      list: random.pick(state.lists).name,
    }),
  },
});

export const moveItem = defineOperation(listItems, {
  done: 'the item is moved',
  many: true,
  values: ({ target, state, random }) => random.pick(state.lists.filter(({ id }) => id !== target.listId)),
  says: ({ it, values }) => [say`move ${it} to "${values.name}"`, say`shift ${it} over to the list "${values.name}"`],
  play: (user, { target, state, values }) =>
    user.select(rowOf(user, nameOf(state, target)).getByLabel('Move to'), values.name),
  check: ({ before, state, values }) =>
    expect(state.listItems.filter(isItem(before)).map(({ listId }) => listId)).toEqual([values.id]),
  mayChange: ({ target }) => ({ listItems: { edit: { [target.id]: ['listId'] } } }),
  misses: {
    'moves it to another list': ({ target, state, values }) =>
      state.lists.find(({ id }) => id !== values.id && id !== target.listId),
  },
});

export const removeItem = defineOperation(listItems, {
  done: 'the item is off the list',
  many: true,
  says: ({ it }) => [say`remove ${it}`, say`delete ${it}`, say`get rid of ${it}`],
  play: (user, { target, state }) => user.click(button(rowOf(user, nameOf(state, target)), 'Remove')),
  check: ({ before, state }) => expect(state.listItems.filter(isItem(before))).toEqual([]),
  mayChange: ({ target }) => ({ listItems: { remove: [target.id] } }),
});

export const itemToCart = defineOperation(listItems, {
  done: 'the listed item is in the cart',
  many: true,
  fits: ({ target, state }) => !isInCart(state, target.productId),
  says: ({ it }) => [
    say`add one of ${it} to my cart, as it is listed, and leave the list unchanged`,
    say`put ${it} in my cart once, in the listed color and size, without changing the list`,
  ],
  play: (user, { target, state }) => user.click(button(rowOf(user, nameOf(state, target)), 'Add to cart')),
  check: ({ before, state }) => expect(state.cart.find(isItem(before))).toMatchObject({ quantity: 1, saved: false }),
  mayChange: () => ({ cart: { add: 1 } }),
  uses: () => ['the cart'],
});
