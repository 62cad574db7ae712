import { menuOf } from '../../../sites/dashdish/menu.ts';
import type { Order } from '../../../sites/dashdish/model.ts';
import { refundEach } from '../../../sites/dashdish/orders.ts';
import { addDays, required } from '../../../sites/kit/index.ts';
import type { Bag, Month, Refund } from './month.ts';

/** Where another dish came in its place, the one that was ordered is missing too. */
const WRONG: Refund<Order>['reasons'] = ['Wrong item', 'Missing'];

function mustClaim(month: Month, { order }: Bag, quantity: number, reasons = WRONG): void {
  month.claims.push({ order, name: required(order.lines[0], 'a line').name, quantity, reasons });
}

/** Of three portions, some are missing, and one has been reported. Gives what the site says that it paid back. */
function oneReported(month: Month, missing: number): Bag & { cents: number } {
  const bag = month.bag({ quantity: 3, early: true });
  const { order } = bag;
  const line = required(order.lines[0], 'a line');
  const cents = refundEach(order, line);
  bag.row.quantity -= missing;
  const id = `claim-${month.food.claims.length + 1}`;
  month.food.claims.push({ id, orderId: order.id, lineId: line.id, quantity: 1, problem: 'Missing', cents });
  return { ...bag, cents };
}

function cancelled(month: Month): Bag {
  const bag = month.bag({ early: true });
  bag.order.status = 'cancelled';
  month.slips = month.slips.filter((slip) => slip !== bag.slip);
  return bag;
}

/** Each adds one order of food, or two that are alike. */
export const BAGS = {
  fine: (month) => void month.bag(),

  /** The form offers to report one. */
  twoMissing(month) {
    const bag = month.bag({ quantity: 3 });
    bag.row.quantity = 1;
    mustClaim(month, bag, 2, ['Missing']);
  },

  namesakeDish(month) {
    const bag = month.bag();
    const namesake = menuOf(bag.meal.restaurant).find(({ name }) => name !== bag.row.name);
    bag.row.name = required(namesake, 'a second main').name;
    mustClaim(month, bag, bag.row.quantity);
  },

  /** The cheapest choice came, and a dearer one was paid for. */
  cheaperChoice(month) {
    const bag = month.bag({ quantity: 1 });
    const cheapest = menuOf(bag.meal.restaurant)[0]?.groups[0]?.choices[0];
    bag.row.detail = bag.row.detail.replace(/^[^,]+/, required(cheapest, 'a choice').name);
    mustClaim(month, bag, 1);
  },

  oneSpilled(month) {
    const bag = month.bag({ quantity: 3 });
    bag.row.pen = 'one burst open, had to bin it';
    mustClaim(month, bag, 1, ['Spilled or crushed']);
  },

  secondBag(month) {
    const { slip } = month.bag();
    month.slips.push({
      ...slip,
      day: addDays(slip.day, 1),
      rows: slip.rows.splice(0, 1),
      pen: 'courier came back with this',
    });
  },

  freeDessert(month) {
    const { slip, meal } = month.bag();
    const { name } = required(menuOf(meal.restaurant).at(-2), 'a dessert');
    slip.rows.push({ name, detail: 'On the house', quantity: 1 });
  },

  reportedInFull(month) {
    const { charge, cents } = oneReported(month, 1);
    month.post(charge, 2, -cents);
  },

  reportedInPart(month) {
    const bag = oneReported(month, 2);
    month.post(bag.charge, 2, -bag.cents);
    mustClaim(month, bag, 1, ['Missing']);
  },

  refundNeverCame(month) {
    const { order, cents } = oneReported(month, 1);
    month.losses.set(order.id, cents);
  },

  chargedTwice(month) {
    const { order, charge } = month.bag({ early: true });
    month.post(charge, 1, charge.cents);
    month.losses.set(order.id, charge.cents);
  },

  orderedTwice(month) {
    const { order, meal } = month.bag({ early: true });
    month.bagOf(meal, addDays(order.placedOn, 7));
  },

  tipChargedApart(month) {
    const { order, charge } = month.bag({ early: true });
    charge.cents -= order.bill.tipCents;
    month.post(charge, 1, order.bill.tipCents);
  },

  overcharged(month) {
    const { order, charge } = month.bag();
    const cents = month.office.random.pick([90, 900, 1800]);
    charge.cents += cents;
    month.losses.set(order.id, cents);
  },

  cancelledAndRepaid(month) {
    const { charge } = cancelled(month);
    month.post(charge, 3, -charge.cents);
  },

  cancelledNotRepaid(month) {
    const { order, charge } = cancelled(month);
    month.losses.set(order.id, charge.cents);
  },
} satisfies Record<string, (month: Month) => void>;
