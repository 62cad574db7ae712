import { cardNumber } from '../../../sites/kit/index.ts';

const anyLine = ({ cart }, random) => (cart.lines.length > 0 ? random.pick(cart.lines) : undefined);
const recent = ({ orders }, random, status) => {
  const some = orders.filter((order) => order.status === status).slice(0, 2);
  return random.pick(some.length > 0 ? some : orders);
};

export const examples = {
  'POST /api/cart/lines': ({ orders }, random) => {
    const { restaurantId, lines } = random.pick(orders.slice(-4));
    return { json: { ...random.pick(lines), restaurantId, replace: true } };
  },
  'PUT /api/cart/lines/:id': (state, random) => {
    const line = anyLine(state, random);
    return line && { path: { lines: line.id }, json: { ...line, quantity: random.int(1, 20) } };
  },
  'PUT /api/cart/promo': ({ promos }, random) => ({ json: { code: random.pick(promos).code } }),
  'PUT /api/orders/:id/slot': (state, random, { today }) => ({
    path: { orders: recent(state, random, 'scheduled').id },
    json: { day: today, time: random.pick(['07:00', '18:30', '21:30']) },
  }),
  'POST /api/orders/:id/cancel': (state, random) => ({ path: { orders: recent(state, random, 'placed').id } }),
  'POST /api/orders/:id/claims': (state, random) => {
    const { id, lines } = recent(state, random, 'delivered');
    return { path: { orders: id }, json: { lineId: random.pick(lines).id, quantity: 1, problem: 'Missing' } };
  },
  'POST /api/cards': (_, random) => ({
    json: { number: cardNumber(random), expiry: '08/31', securityCode: '123', zip: '60201' },
  }),
};
