import { addDays, type Random, required } from '../kit/index.ts';
import { firstVariant, isSoldOut, priceOf, sizesOf } from './catalog.ts';
import type { GiftCard, ListItem, Order, OrderLine, Product, State, Variant } from './model.ts';
import { DELIVERY_DAYS, orderNumbers, totalsOf } from './pricing.ts';
import { RETURN_CHOICES } from './requests.ts';
import { refundEach } from './returns.ts';

const OLDER_ORDERS = 90;
const LIST_NAMES = ['Wish list', 'Gift ideas', 'Gift ideas for work', 'Camping trip', 'New apartment'];
const CODE_LETTERS = [...'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'];

export function anyVariant(random: Random, product: Product): Variant {
  const sizes = sizesOf(product);
  const variant = { color: random.pick(product.colors), size: sizes.length > 0 ? random.pick(sizes) : '' };
  return isSoldOut(product, variant) ? firstVariant(product) : variant;
}

/** The years before the recent orders. No product is in two of these, or in the recent ones or the cart as well. */
export function olderOrders(
  random: Random,
  { products, orders, cart, addresses, cards }: Pick<State, 'products' | 'orders' | 'cart' | 'addresses' | 'cards'>,
): Order[] {
  const taken = new Set([...orders.flatMap(({ lines }) => lines), ...cart].map(({ productId }) => productId));
  const unbought = random.shuffle(products.filter(({ id }) => !taken.has(id)));
  let placedOn = required(orders.at(-1), 'an order').placedOn;

  return Array.from({ length: OLDER_ORDERS }, (_, index) => {
    placedOn = addDays(placedOn, -random.int(3, 20));
    const spare = unbought.length - (OLDER_ORDERS - index);
    const lines = unbought.splice(0, 1 + Math.min(spare, random.pick([0, 0, 0, 1, 1]))).map((product): OrderLine => {
      const variant = anyVariant(random, product);
      const unitCents = priceOf(product, variant.size) + random.pick([-300, -200, -100, 200, 400]);
      return { productId: product.id, ...variant, quantity: random.pick([1, 1, 1, 2, 3]), unitCents };
    });
    const address = { ...required(addresses[random.pick([0, 0, 0, 1, 2])], 'an address') };
    const speed = random.chance(0.15) ? 'express' : 'standard';
    const order: Order = {
      ...orderNumbers(random),
      placedOn,
      arrivesOn: addDays(placedOn, DELIVERY_DAYS[speed]),
      status: random.chance(0.08) ? 'Cancelled' : 'Delivered',
      lines,
      address,
      card: random.pick(cards).label,
      speed,
      giftMessage: '',
      ...totalsOf(lines, speed, address.region),
    };
    if (order.status === 'Delivered' && random.chance(0.15)) {
      const cents = refundEach(order, required(lines[0], 'an item'));
      const day = addDays(order.arrivesOn, random.int(6, 25));
      order.refunds = [{ line: 0, quantity: 1, cents, day, reason: random.pick(RETURN_CHOICES.reason) }];
    }
    return order;
  });
}

/** Two are on the account. The others wait for someone who knows their codes. */
export function seedGiftCards(random: Random, today: string): GiftCard[] {
  const group = (): string => Array.from({ length: 4 }, () => random.pick(CODE_LETTERS)).join('');
  return [random.int(20, 90), random.int(120, 300), 0, 0, 0].map((daysAgo) => ({
    id: [group(), group(), group()].join('-'),
    cents: (daysAgo ? random.int(1, 3) : random.int(3, 15)) * 500,
    redeemedOn: daysAgo ? addDays(today, -daysAgo) : null,
  }));
}

export function seedLists(random: Random, products: Product[], today: string): Pick<State, 'lists' | 'listItems'> {
  const lists = LIST_NAMES.map((name, index) => ({ id: `list-${index + 1}`, name }));
  const unlisted = random.shuffle(products);
  const listItems = lists.flatMap(({ id: listId }) =>
    unlisted.splice(0, random.int(6, 12)).map(
      (product, index): ListItem => ({
        id: `${listId}-item-${index + 1}`,
        listId,
        productId: product.id,
        ...anyVariant(random, product),
        addedOn: addDays(today, -(index * 20 + random.int(1, 19))),
      }),
    ),
  );
  return { lists, listItems };
}
