import { addDays } from '../../../sites/kit/index.ts';

const open = ({ invoices }, random) => ({
  invoices: random.pick(invoices.filter(({ status }, at) => status === 'Open' || at === 0)).id,
});
const bill = ({ invoices }, random, { today }) => {
  const { customerId, lines } = random.pick(invoices);
  return { customerId, lines, due: addDays(today, 9), discountPercent: random.int(0, 30), taxPercent: 8.25, memo: '' };
};
const details = (random) => ({
  name: 'Acorn',
  contact: '',
  email: `a${random.int(1, 40)}@acorn.example`,
  city: '',
  currency: random.pick(['USD', 'JPY']),
});
const last = (entities) => entities.at(-1)?.id ?? 'none';

export const examples = {
  'POST /api/products': (_, random) => ({
    json: { name: 'Plan', description: '', cents: 500, currency: random.pick(['USD', 'JPY']), interval: null },
  }),
  'PUT /api/products/:id': ({ products }, random) => ({
    path: { products: random.pick(products).id },
    json: random.pick(products),
  }),
  'DELETE /api/products/:id': ({ products }, random) => ({ path: { products: random.pick(products).id } }),
  'POST /api/customers': (_, random) => ({ json: details(random) }),
  'PUT /api/customers/:id': ({ customers }, random) => ({
    path: { customers: random.pick(customers).id },
    json: details(random),
  }),
  'DELETE /api/customers/:id': ({ customers }) => ({ path: { customers: last(customers) } }),
  'POST /api/drafts': (...world) => ({ json: bill(...world) }),
  'PUT /api/drafts/:id': (...world) => ({ path: { drafts: last(world[0].drafts) }, json: bill(...world) }),
  'POST /api/invoices': (...world) => ({ json: bill(...world) }),
  'POST /api/invoices/:id/void': (state, random) => ({ path: open(state, random) }),
  'POST /api/invoices/:id/reminders': (state, random) => ({ path: open(state, random) }),
  'POST /api/invoices/:id/payments': (state, random) => ({ path: open(state, random) }),
  'POST /api/subscriptions': (...world) => ({ json: bill(...world) }),
  'PUT /api/subscriptions/:id': (...world) => ({
    path: { subscriptions: world[1].pick(world[0].subscriptions).id },
    json: bill(...world),
  }),
};
