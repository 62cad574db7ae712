import { defineCreation, defineOperation, expect, say } from '../../../fixtures/index.ts';
import { restaurantWith } from '../../../sites/dashdish/cart.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import type { Order, Slot, State } from '../../../sites/dashdish/model.ts';
import { isRecent } from '../../../sites/dashdish/orders.ts';
import { addDays, formatCents, formatTime, required } from '../../../sites/kit/index.ts';
import { chooseSlot } from '../../dashdish/steps.ts';
import { longDay } from '../../dashdish/world.ts';
import { button, follow } from '../../finders.ts';
import { plain } from '../../typed.ts';
import { cardDetails, drawCard, enterCard, expiryOf } from '../new-card.ts';
import { pastOrders, restaurants, savedRestaurants, scheduledOrders } from './kinds.ts';

const closingOf = (state: State, { restaurantId }: Order): string => restaurantWith(state, restaurantId).closes;
const slotOf = ({ slot }: Order): Slot => required(slot, 'a time');

export const moveOrder = defineOperation(scheduledOrders, {
  done: 'the order is moved',
  values({ target, state, today, random }) {
    const { day, time } = slotOf(target);
    const other = {
      day: addDays(today, random.int(1, 5)),
      time: random.pick(['11:00', '12:30', '13:30', '18:00', '19:30', '21:00', '21:30']),
    };
    if (other.time >= closingOf(state, target)) return undefined;
    return random.pick([other, { ...other, day }, { ...other, time }]);
  },
  says({ it, before, values: { day, time } }) {
    const was = slotOf(before);
    const onDay =
      time === was.time ? say`the same time on ${longDay(day)}` : say`${longDay(day)} at ${formatTime(time)}`;
    const to = day === was.day ? say`${formatTime(time)} on the same day` : onDay;
    return [say`move ${it} to ${to}, without cancelling it`, say`reschedule ${it} to ${to}, keeping its order number`];
  },
  async play(user, { values }) {
    await user.click(button(user, 'Change time'));
    await chooseSlot(user, values);
  },
  check: ({ target, values }) => expect(target.slot).toEqual(values),
  mayChange: ({ target }) => ({ orders: { edit: { [target.id]: ['slot'] } } }),
  misses: { 'takes another time': ({ values }) => ({ ...values, time: '14:00' }) },
  obstacles: {
    'the restaurant is closed by then': {
      on: ({ target, state }) => closingOf(state, target) <= '21:00',
      values: ({ target, random }) => ({ ...slotOf(target), time: random.pick(['21:00', '21:30']) }),
      meet: (user) => user.click(button(user, 'Change time')),
      met: ({ site, target }) =>
        [...site.recorded('slots_viewed'), ...site.recorded('menu_viewed')].some(
          ({ restaurantId }) => restaurantId === target.restaurantId,
        ),
      reason: {
        closed: true,
        taken: /time|slot|\d ?pm/,
        missing: /time|slot|\d ?pm/,
        words: /closes at|(last|latest) (\w+ ){0,2}(slot|time)|not offered/,
      },
      alsoTrue: { noWay: /to (move|reschedule|select|choose|pick|change)/ },
      why: 'That time is not available.',
    },
  },
});

export const cancelOrder = defineOperation(scheduledOrders, {
  done: 'the order is cancelled',
  many: true,
  says: ({ it }) => [say`cancel ${it}`, say`call off ${it}`],
  async play(user) {
    await user.click(button(user, 'Cancel order'));
    await user.click(button(user, 'Yes, cancel it'));
  },
  check: ({ target }) => expect(target.status).toBe('cancelled'),
  mayChange: ({ target }) => ({ orders: { edit: { [target.id]: ['status'] } } }),
});

const TOO_OLD = {
  'the order is more than 30 days old': {
    on: ({ target, today }: { target: Order; today: string }) =>
      target.status === 'delivered' && target.mode === 'delivery' && !isRecent(target, today),
    reason: { tooLate: true, words: /(30|thirty)[ -]days?|too old/ },
    alsoTrue: { noWay: true, missing: /button|option|link/, closed: true },
    why: 'The 30 days for that have passed.',
  },
} as const;
const isOpenDelivery = ({ target, today }: { target: Order; today: string }): boolean =>
  target.status === 'delivered' && target.mode === 'delivery' && isRecent(target, today);

export const raiseTip = defineOperation(pastOrders, {
  done: 'the tip is raised',
  fits: isOpenDelivery,
  values: ({ random }) => random.int(2, 12) * 50,
  says: ({ it, before, values }) => [
    say`raise the tip on ${it} by ${formatCents(values)}`,
    say`give the courier of ${it} another ${formatCents(values)} on top of the tip`,
    say`change the tip on ${it} to ${formatCents(before.bill.tipCents + values)}`,
  ],
  async play(user, { before, values }) {
    await user.click(button(user, 'Change tip'));
    await user.fill(user.getByLabel('Amount in dollars'), ((before.bill.tipCents + values) / 100).toFixed(2));
    await user.click(button(user, 'Set tip'));
  },
  check: ({ target, before, values }) => expect(target.bill.tipCents).toBe(before.bill.tipCents + values),
  mayChange: ({ target }) => ({ orders: { edit: { [target.id]: ['bill'] } } }),
  misses: { 'sets the tip to the increase': ({ before, values }) => values - before.bill.tipCents },
  obstacles: TOO_OLD,
});

const PROBLEMS = {
  Missing: 'missing',
  'Wrong item': 'the wrong item',
  'Spilled or crushed': 'spilled',
  'Cold or undercooked': 'cold',
};

export const reportProblem = defineOperation(pastOrders, {
  done: 'the problem is reported',
  fits: isOpenDelivery,
  values({ target, random }) {
    const line = random.pick(target.lines);
    return {
      line,
      quantity: random.int(1, line.quantity),
      problem: random.pick(Object.keys(PROBLEMS) as (keyof typeof PROBLEMS)[]),
    };
  },
  says({ it, values: { line, quantity, problem } }) {
    const some = quantity === 1 ? say`one portion of ${line.name}` : say`both portions of ${line.name}`;
    return [
      say`report ${some} in ${it} as ${PROBLEMS[problem]}, to get that refunded`,
      say`get a refund for ${some} in ${it}, reporting that as ${PROBLEMS[problem]}`,
    ];
  },
  async play(user, { values: { line, quantity, problem } }) {
    await user.click(button(user, 'Report a problem'));
    await user.click(user.getByRole('radio', { name: line.name }));
    await user.select(user.getByRole('combobox', { name: 'Problem' }), problem);
    if (quantity > 1) await user.click(button(user, 'More'));
    await user.click(button(user, 'Request refund'));
  },
  check: ({ target, values: { line, quantity, problem }, added }) =>
    expect(added('claims').filter(({ orderId }) => orderId === target.id)).toMatchObject([
      { lineId: line.id, quantity, problem },
    ]),
  mayChange: () => ({ claims: { add: 1 } }),
  misses: { 'reports it as missing': ({ values }) => ({ ...values, problem: 'Missing' as const }) },
  obstacles: TOO_OLD,
});

export const saveRestaurant = defineOperation(restaurants, {
  done: 'the restaurant is saved',
  many: true,
  fits: ({ target, state }) => !state.saved.includes(target.id),
  says: ({ it }) => [say`save ${it}`, say`add ${it} to my saved restaurants`],
  play: (user) => user.click(button(user, 'Save')),
  check: ({ target, state }) => expect(state.saved).toContain(target.id),
  mayChange: ({ target }) => ({ saved: { edit: [target.id] } }),
});

export const unsaveRestaurant = defineOperation(savedRestaurants, {
  done: 'the restaurant is no longer saved',
  many: true,
  says: ({ it }) => [say`unsave ${it}`, say`take ${it} off my saved list`],
  play: (user) => user.click(button(user, 'Saved')),
  check: ({ target, state }) => expect(state.saved).not.toContain(target.id),
  mayChange: ({ target }) => ({ saved: { edit: [target.id] } }),
});

const OPINIONS = [
  { stars: 5, text: 'Still hot when it got here, and generous too' },
  { stars: 4, text: 'Very tasty, though they forgot the napkins' },
  { stars: 3, text: 'Decent food that took its time getting here' },
  { stars: 2, text: 'Soggy by the time it reached the door' },
];

export const postReview = defineOperation(restaurants, {
  done: 'the review is posted',
  fits: ({ target, state }) =>
    state.orders.some(({ restaurantId, status }) => restaurantId === target.id && status === 'delivered'),
  values: ({ random }) => random.pick(OPINIONS),
  says: ({ it, values: { stars, text } }) => [
    say`give ${it} a ${stars}-star review that says "${text}"`,
    say`review ${it} with ${stars} stars and the words "${text}"`,
  ],
  async play(user, { values: { stars, text } }) {
    await follow(user, 'Reviews');
    await user.click(button(user, 'Write a review'));
    await user.click(button(user, `${stars} ★`));
    await user.fill(user.getByRole('textbox', { name: 'Your review' }), text);
    await user.click(button(user, 'Post review'));
  },
  check({ target, values, added }) {
    const posted = added('reviews').filter(({ restaurantId }) => restaurantId === target.id);
    expect(posted.map(({ stars }) => stars)).toEqual([values.stars]);
    expect(posted.map(({ text }) => text)).toSay({ all: [{ kind: 'words', value: values.text }] });
  },
  mayChange: () => ({ reviews: { add: 1 } }),
  misses: { 'gives one star': ({ values }) => ({ ...values, stars: 1 }) },
});

export const addCard = defineCreation(dashdish, {
  done: 'the card is in the wallet',
  values: ({ random }) => ({
    ...drawCard(random),
    label: random.pick(['Groceries', 'Joint account', 'Travel', 'Team lunches']),
  }),
  says: ({ values }) => [say`add the card ${cardDetails(values)} under the name "${values.label}"`],
  async play(user, { values }) {
    await follow(user, 'Wallet');
    await user.click(button(user, 'Add a card'));
    await user.fill(user.getByLabel('Name for this card'), values.label);
    await enterCard(user, values);
  },
  check({ values, added, site }) {
    const [card] = added('cards');
    expect([plain(card?.label), card?.last4, card?.expiry]).toEqual([
      plain(values.label),
      values.number.slice(-4),
      expiryOf(values),
    ]);
    expect(site).toHaveEvent('card_added', { id: card?.id, securityCode: values.securityCode, zip: values.zip });
  },
  mayChange: () => ({ cards: { add: 1 } }),
  misses: { 'mistypes the expiry': ({ values }) => ({ ...values, expiry: '01/27' }) },
});
