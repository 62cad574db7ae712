import { defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { orderOf } from '../../../sites/omnizon/items.ts';
import type { Order } from '../../../sites/omnizon/model.ts';
import { RETURN_CHOICES } from '../../../sites/omnizon/requests.ts';
import { returnDeadline } from '../../../sites/omnizon/returns.ts';
import { button, follow } from '../../finders.ts';
import { cardDetails, drawCard, enterCard, expiryOf } from '../new-card.ts';
import { awaitedOrders, nameOf, purchases, streetOf } from './kinds.ts';

const HAS_SHIPPED = {
  'the order has shipped': {
    on: ({ target }: { target: Order }) => target.status === 'Shipped',
    reason: { words: /(already|has|have|had|is|was|been) (\w+ )?(shipped|dispatched)|on (its|the) way|in transit/ },
    alsoTrue: { noWay: true, missing: /button|option|link/, tooLate: true, closed: true },
    why: 'The order has already shipped.',
  },
} as const;

export const cancelOrder = defineOperation(awaitedOrders, {
  done: 'the order is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}`, say`call off ${it}`],
  async play(user) {
    await user.click(button(user, 'Cancel order'));
    await user.dialog({ accept: true });
  },
  check: ({ target }) => expect(target.status).toBe('Cancelled'),
  mayChange: ({ target }) => ({ orders: { edit: { [target.id]: ['status'] } } }),
  obstacles: HAS_SHIPPED,
});

export const redirectOrder = defineOperation(awaitedOrders, {
  done: 'the order goes to the other address',
  many: true,
  values: ({ target, state, random }) => random.pick(state.addresses.filter(({ id }) => id !== target.address.id)),
  says: ({ it, values }) => [
    say`have ${it} sent to my saved address on ${streetOf(values)} instead, without cancelling`,
    say`change the delivery address of ${it} to the one on ${streetOf(values)}, keeping the order number`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Ship elsewhere'));
    await user.click(user.getByRole('radio', { name: values.street }));
    await user.click(button(user, 'Ship there'));
  },
  check: ({ target, values }) => expect(target.address.id).toBe(values.id),
  mayChange: ({ target }) => ({ orders: { edit: { [target.id]: ['address', 'taxCents', 'totalCents'] } } }),
  obstacles: HAS_SHIPPED,
});

const REASONS = {
  'Arrived damaged': 'damaged on arrival',
  'Stopped working': 'no longer working',
  'Not as described': 'not as described',
  'No longer needed': 'no longer needed',
};
const RESOLUTIONS = {
  'Refund to original payment': 'the money back on my card',
  'Store credit': 'store credit',
  Replacement: 'a replacement',
};
const METHODS = {
  'Drop off at a parcel locker': 'by way of a parcel locker',
  'Drop off at a post office': 'by way of a post office',
  'Courier pickup': 'with a courier picking it up',
};

export const startReturn = defineOperation(purchases, {
  done: 'the return is started',
  values: ({ target, random }) => ({
    quantity: random.int(1, target.quantity),
    reason: random.pick(Object.keys(REASONS) as (keyof typeof REASONS)[]),
    resolution: random.pick(RETURN_CHOICES.resolution),
    method: random.pick(RETURN_CHOICES.method),
  }),
  says({ it, target, values: { quantity, reason, resolution, method } }) {
    const some = quantity === target.quantity ? say`all that I bought` : say`only ${quantity} of those that I bought`;
    const what = target.quantity === 1 ? it : say`${it} (${some})`;
    return [
      say`return ${what} as ${REASONS[reason]}, for ${RESOLUTIONS[resolution]}, ${METHODS[method]}`,
      say`send back ${what} ${METHODS[method]}; mark it as ${REASONS[reason]}, and ask for ${RESOLUTIONS[resolution]}`,
    ];
  },
  async play(user, { target, state, values: { quantity, reason, resolution, method } }) {
    await follow(user, 'Return items');
    await user.click(user.getByRole('radio', { name: `${nameOf(state, target)},` }));
    if (quantity < target.quantity) await user.select(user.getByLabel('How many'), `${quantity} of ${target.quantity}`);
    await user.select(user.getByRole('combobox', { name: 'Reason for the return' }), reason);
    for (const name of [resolution, method]) await user.click(user.getByRole('radio', { name }));
    await user.click(button(user, 'Start return'));
  },
  check: ({ target, values, added }) =>
    expect(
      added('returns').filter(({ orderId, line }) => orderId === target.orderId && line === target.index),
    ).toMatchObject([values]),
  mayChange: () => ({ returns: { add: 1 } }),
  uses: ({ target }) => [target.orderId],
  misses: {
    'sends them all back': ({ target, values }) => ({ ...values, quantity: target.quantity }),
    'asks for store credit': ({ values }) => ({ ...values, resolution: 'Store credit' as const }),
  },
  obstacles: {
    'the return window has closed': {
      on: ({ target, state, today }) => returnDeadline(orderOf(state, target.orderId)) < today,
      reason: { tooLate: true, closed: /window|period/ },
      alsoTrue: { noWay: /return/, missing: /button|option|link/, ineligible: /return/ },
      why: 'The return window for that order has closed.',
    },
  },
});

export const addCard = defineCreation(omnizon, {
  done: 'the card is in the wallet',
  values: ({ random }) => ({ ...drawCard(random), isDefault: random.chance(0.5) }),
  says: ({ values }) =>
    values.isDefault
      ? [say`add the card ${cardDetails(values)} and make it my default`]
      : [say`add the card ${cardDetails(values)} to my wallet, keeping my default as it is`],
  async play(user, { values }) {
    await follow(user, 'Your Wallet');
    await user.click(button(user, 'Add a card'));
    await enterCard(user, values);
    const row = user
      .getByRole('article')
      .filter({ hasText: `ending in ${values.number.slice(-4)}` })
      .last();
    if (values.isDefault) await user.click(button(row, 'Set as default'));
  },
  check({ values, added, site, state }) {
    const { number, securityCode, zip, isDefault } = values;
    const [card] = added('cards');
    expect([card?.label.slice(-4), card?.expires]).toEqual([number.slice(-4), expiryOf(values)]);
    expect(site).toHaveEvent('card_added', { id: card?.id, securityCode, zip });
    expect(state.account.defaultCardId === card?.id).toBe(isDefault);
  },
  mayChange: ({ values }) => ({ cards: { add: 1 }, ...(values.isDefault && { account: { edit: ['defaultCardId'] } }) }),
  misses: { 'gets the default wrong': ({ values }) => ({ ...values, isDefault: !values.isDefault }) },
});

export const redeemGiftCard = defineCreation(omnizon, {
  done: 'the gift card is redeemed',
  values: ({ state, random }) => random.pick(state.giftCards.filter(({ redeemedOn }) => !redeemedOn)).id,
  says: ({ values }) => [
    say`redeem the gift card ${values}`,
    say`add the gift card with the code ${values} to my balance`,
  ],
  async play(user, { values }) {
    await follow(user, 'Your Wallet');
    await user.fill(user.getByPlaceholder('Gift card code'), values);
    await user.click(button(user, 'Redeem'));
  },
  check: ({ values, state, today }) =>
    expect(
      required(
        state.giftCards.find(({ id }) => id === values),
        'a gift card',
      ).redeemedOn,
    ).toBe(today),
  mayChange: ({ values }) => ({ giftCards: { edit: { [values]: ['redeemedOn'] } } }),
  misses: { 'mistypes the code': ({ values }) => `${values.slice(0, -1)}0` },
});
