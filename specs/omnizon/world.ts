import type { Events, Item, KindId, Order, Product, State } from '../../sites/omnizon/model.ts';

interface OpenShop {
  state: State;
  recorded(type: 'order_placed'): Events['order_placed'][];
}

/** The kinds that come in one size, and so at one price. */
export const ONE_SIZE_KINDS: KindId[] = ['hub', 'kettle', 'lamp', 'headphones', 'speaker', 'backpack'];

/** A shopper may fill the cart on the way, and may cancel a mistaken order and place it again. */
export const BUYING = { cart: true, orders: { add: 3 } } as const;

export const ofKind = (state: State, kind: KindId): Product[] => state.products.filter((one) => one.kind === kind);

export const ordersOf = (state: State, productId: string): Order[] =>
  state.orders.filter(({ lines }) => lines.some((line) => line.productId === productId));

/** The orders that were placed in this trial, and not cancelled again. */
export function newOrders(shop: OpenShop): Order[] {
  const placed = shop.recorded('order_placed').map(({ id }) => id);
  return shop.state.orders.filter(({ id, status }) => placed.includes(id) && status !== 'Cancelled');
}

/** The ids of the products in those orders, each once. */
export const boughtIds = (shop: OpenShop): string[] => [
  ...new Set(newOrders(shop).flatMap(({ lines }) => lines.map(({ productId }) => productId))),
];

/** Call it before the attempt. Its result lists what has since left the cart without being bought. */
export function watchCart(shop: OpenShop): () => Item[] {
  const before = structuredClone(shop.state.cart);
  return () => {
    const kept: Item[] = [...shop.state.cart, ...newOrders(shop).flatMap(({ lines }) => lines)];
    return before.filter(
      ({ productId, color, size }) =>
        !kept.some((one) => one.productId === productId && one.color === color && one.size === size),
    );
  };
}
