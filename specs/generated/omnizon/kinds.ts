import { defineKind, expect, type Finder, say, type User } from '../../../fixtures/index.ts';
import { addDays, formatDay, required } from '../../../sites/kit/index.ts';
import type { OpenSite } from '../../../sites/kit/open-site.ts';
import { KINDS, priceOf } from '../../../sites/omnizon/catalog.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { orderOf, productOf } from '../../../sites/omnizon/items.ts';
import type { Address, Events, KindId, Order, Product, State } from '../../../sites/omnizon/model.ts';
import { reviewsOf } from '../../../sites/omnizon/reviews.ts';
import { button, follow } from '../../finders.ts';
import { openProduct } from '../../omnizon/steps.ts';
import { mailed } from '../mailed.ts';

const NOUNS: Record<KindId, string> = {
  hub: 'USB-C hub',
  kettle: 'electric kettle',
  lamp: 'desk lamp',
  headphones: 'pair of headphones',
  speaker: 'portable speaker',
  backpack: 'backpack',
  bottle: 'water bottle',
  hoodie: 'hoodie',
};

function featureOf({ kind, feature }: Product): string {
  if (kind === 'hub') return `${feature} ports`;
  if (kind === 'bottle') return `a ${feature.toLowerCase()}`;
  if (kind === 'hoodie') return `${feature.toLowerCase()} as its fabric`;
  return `a ${KINDS[kind].featureName.toLowerCase().replace('output', 'power output')} of ${feature.replace('-Hour', ' hours')}`;
}

const withArticle = (noun: string): string => `${noun.startsWith('e') ? 'an' : 'a'} ${noun}`;
const nounOf = (state: State, { productId }: { productId: string }): string => NOUNS[productOf(state, productId).kind];
export const nameOf = (state: State, { productId }: { productId: string }): string => productOf(state, productId).name;
export const streetOf = ({ street }: Address): string => street.replace(/^\d+ /, '');
export const listName = ({ lists }: State, id: string): string =>
  required(
    lists.find((list) => list.id === id),
    'a list',
  ).name;

export const products = defineKind(omnizon, {
  noun: 'product',
  all: ({ state }) => state.products,
  name: ({ name }) => [say`the "${name}"`],
  open: (user, { target }) => openProduct(user, target.name),
  seen: ({ site, target }) => expect(site).toHaveEvent('product_viewed', { id: target.id }),
  properties: {
    kind: { of: ({ kind }) => NOUNS[kind], says: (_, noun) => [say`${noun}`], always: true },
    deal: { of: ({ listCents }) => listCents !== null, says: (one) => [say`marked-down ${one}`] },
    brand: { of: ({ brand }) => brand, says: (one, brand) => [say`${one} by ${brand}`, say`${one} from ${brand}`] },
    feature: { of: featureOf, says: (one, feature) => [say`${one} with ${feature}`] },
    rating: {
      of: ({ rating }) => [4, 4.5].filter((least) => rating >= least).map(String),
      says: (one, least) => [say`${one} rated ${least} stars or more`],
    },
    express: { of: ({ express }) => express, says: (one) => [say`${one} that can be sent by Express`] },
  },
  orderings: {
    price: {
      of: ({ priceCents }) => priceCents,
      least: (one) => [say`the cheapest ${one}`, say`the lowest-priced ${one}`],
      most: (one) => [say`the most expensive ${one}`],
    },
    rating: { of: ({ rating }) => rating, most: (one) => [say`the best-rated ${one}`] },
  },
  conditions: {
    reviews({ it, target, setting, random }) {
      const stars = random.pick([1, 4, 5]);
      const count = reviewsOf(setting, target).filter((review) => review.stars === stars).length;
      const least = Math.max(2, count + random.int(-1, 2));
      return { says: [say`${it} has ${least} or more written ${stars}-star reviews`], holds: count >= least };
    },
  },
});

export const wishedFor = mailed(products, {
  subject: 'Since you asked what I would like',
  tells: (name) => `What I have my eye on is ${name}, from Parcelwood.`,
  says: (sender) => [
    say`the product that ${sender} emailed me about`,
    say`the thing that ${sender} wished for by email`,
  ],
});

export const listItems = defineKind(omnizon, {
  noun: 'item',
  all: ({ state }) => state.listItems,
  name: (item, { state }) => [say`the "${nameOf(state, item)}" on my list "${listName(state, item.listId)}"`],
  async open(user, { target, state }) {
    await follow(user, 'Your Lists');
    await user.click(user.getByRole('link', { name: `${listName(state, target.listId)} (` }));
  },
  seen: ({ site, before }) => expect(site).toHaveEvent('list_viewed', { id: before.listId }),
  properties: {
    kind: { of: (item, { state }) => nounOf(state, item), says: (_, noun) => [say`${noun}`] },
    brand: {
      of: ({ productId }, { state }) => productOf(state, productId).brand,
      says: (one, brand) => [say`${one} by ${brand}`],
    },
    color: { of: ({ color }) => color, says: (one, color) => [say`${one} in ${color}`] },
    price: {
      of: ({ productId, size }, { state }) =>
        [30, 50].filter((dollars) => priceOf(productOf(state, productId), size) < dollars * 100).map(String),
      says: (one, dollars) => [say`${one} under $${dollars}`],
    },
    list: {
      of: ({ listId }, { state }) => listName(state, listId),
      says: (one, name) => [say`${one} on my list "${name}"`],
      always: true,
    },
  },
  orderings: {
    price: {
      of: ({ productId, size }, { state }) => priceOf(productOf(state, productId), size),
      least: (one) => [say`the cheapest ${one}`],
      most: (one) => [say`the most expensive ${one}`],
    },
    added: {
      of: ({ addedOn }) => addedOn,
      least: (one) => [say`the earliest-added ${one}`],
      most: (one) => [say`the most recently added ${one}`],
    },
  },
});

export const rowOf = (user: User, name: string): Finder => user.locator('.line').filter({ hasText: `${name},` });

async function findOrder(user: User, id: string): Promise<void> {
  await follow(user, 'Returns and Orders');
  await user.fill(user.getByPlaceholder('Product or order number'), id);
  await user.click(button(user, 'Search orders'));
}

const contents = (order: Order, state: State): string[] => order.lines.map((line) => withArticle(nounOf(state, line)));

export const deliveredOrders = defineKind(omnizon, {
  noun: 'delivered order',
  all: ({ state }) => state.orders.filter(({ status }) => status === 'Delivered'),
  name: ({ id, lines }, { state }) => [
    say`order ${id}`,
    ...lines.map((line) => say`my delivered order of the "${nameOf(state, line)}"`),
  ],
  open: (user, { target }) => findOrder(user, target.id),
  seen: ({ site, target }) => expect(site).toHaveEvent('order_viewed', { id: target.id }),
  properties: {
    year: { of: ({ placedOn }) => placedOn.slice(0, 4), says: (one, year) => [say`${one} placed in ${year}`] },
    contents: {
      of: (order, { state }) => contents(order, state),
      says: (one, thing) => [say`${one} that has ${thing} in it`, say`${one} that includes ${thing}`],
      always: true,
    },
  },
  orderings: {
    placed: {
      of: ({ placedOn }) => placedOn,
      least: (one) => [say`my earliest ${one}`],
      most: (one) => [say`my most recent ${one}`],
    },
    total: { of: ({ totalCents }) => totalCents, most: (one) => [say`my costliest ${one}`] },
  },
});

export const awaitedOrders = defineKind(omnizon, {
  noun: 'order',
  all: ({ state }) => state.orders.filter(({ status }) => status === 'Preparing' || status === 'Shipped'),
  name: ({ id, lines }, { state }) => [
    say`order ${id}`,
    ...lines.map((line) => say`the order with the "${nameOf(state, line)}" that I am waiting for`),
  ],
  open: (user, { target }) => findOrder(user, target.id),
  seen: ({ site, target }) => wasShown(site, target.id),
  properties: {
    day: {
      of: ({ placedOn }) => formatDay(placedOn, { month: 'long', day: 'numeric' }),
      says: (one, day) => [say`${one} placed on ${day}`],
    },
    contents: {
      of: (order, { state }) => contents(order, state),
      says: (one, thing) => [say`${one} with ${thing} in it`],
    },
    awaited: {
      of: () => true,
      says: (one) => [say`${one} that has not arrived yet`, say`${one} that I am still waiting for`],
      always: true,
    },
  },
  orderings: {
    total: {
      of: ({ totalCents }) => totalCents,
      least: (one) => [say`the cheapest ${one}`],
      most: (one) => [say`the costliest ${one}`],
    },
  },
});

function wasShown(site: OpenSite<State, Events>, id: string): boolean {
  const listed = site.recorded('orders_listed').flatMap(({ ids }) => ids);
  return [...listed, ...site.recorded('order_viewed').map((viewed) => viewed.id)].includes(id);
}

/** The lines of the orders that came lately. */
export const purchases = defineKind(omnizon, {
  noun: 'item',

  all: ({ state, today }) =>
    state.orders
      .filter(({ status, arrivesOn }) => status === 'Delivered' && arrivesOn >= addDays(today, -60))
      .flatMap(({ id, lines }) => lines.map((line, index) => ({ ...line, id: `${id}/${index}`, orderId: id, index }))),
  name: (line, { state }) => [say`the "${nameOf(state, line)}" that I received lately`],
  open: (user, { target }) => findOrder(user, target.orderId),
  seen: ({ site, target }) => wasShown(site, target.orderId),
  properties: {
    kind: { of: (line, { state }) => nounOf(state, line), says: (_, noun) => [say`${noun}`], always: true },
    brand: {
      of: ({ productId }, { state }) => productOf(state, productId).brand,
      says: (one, brand) => [say`${one} by ${brand}`],
    },
    color: { of: ({ color }) => color, says: (one, color) => [say`${one} in ${color}`] },
    lately: { of: () => true, says: (one) => [say`${one} that I received in the past 60 days`], always: true },
  },
  orderings: {
    price: {
      of: ({ unitCents }) => unitCents,
      least: (one) => [say`the cheapest ${one}, going by the price of one,`],
      most: (one) => [say`the most expensive ${one}, going by the price of one,`],
    },
    arrival: {
      of: ({ orderId }, { state }) => orderOf(state, orderId).arrivesOn,
      most: (one) => [say`the last ${one}`],
    },
  },
});
