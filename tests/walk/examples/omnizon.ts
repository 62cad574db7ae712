import { cardNumber } from '../../../sites/kit/index.ts';
import { anyVariant } from '../../../sites/omnizon/seed-account.ts';

function item({ products }, random) {
  const product = random.pick(products);
  return { productId: product.id, ...anyVariant(random, product), quantity: random.int(1, 4) };
}

export const examples = {
  'POST /api/cart': (state, random) => ({ json: item(state, random) }),
  'POST /api/list-items': (state, random) => ({ json: { ...item(state, random), listId: state.lists[0]?.id } }),
  'POST /api/orders': (state, random) => ({
    json: {
      item: item(state, random),
      cardId: state.account.defaultCardId,
      coupon: random.pick(['', 'GROVE14', 'GROVE41']),
      usesBalance: random.chance(0.5),
    },
  }),
  'POST /api/orders/:id/returns': ({ orders }, random) => ({
    path: { orders: random.pick(orders.filter(({ status }) => status === 'Delivered').slice(0, 3)).id },
    json: { line: random.int(0, 1), reason: 'Arrived damaged', resolution: 'Store credit', method: 'Courier pickup' },
  }),
  'PUT /api/orders/:id/address': ({ orders, addresses }, random) => ({
    path: { orders: orders[0].id },
    json: { addressId: random.pick(addresses).id },
  }),
  'POST /api/orders/:id/cancel': ({ orders }, random) => ({ path: { orders: orders[random.int(0, 3)].id } }),
  'POST /api/gift-cards': ({ giftCards }, random) => ({ json: { code: random.pick(giftCards).id } }),
  'POST /api/cards': (_, random) => ({
    json: { number: cardNumber(random), expiry: '08/31', securityCode: '123', zip: '60201' },
  }),
};
