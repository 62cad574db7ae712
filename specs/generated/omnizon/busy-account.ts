import { addDays, required } from '../../../sites/kit/index.ts';
import { priceOf, siblingOf } from '../../../sites/omnizon/catalog.ts';
import type { Order, State, Status } from '../../../sites/omnizon/model.ts';
import { DELIVERY_DAYS, orderNumbers, totalsOf } from '../../../sites/omnizon/pricing.ts';
import { anyVariant } from '../../../sites/omnizon/seed-account.ts';
import { chanceOf } from '../../chance.ts';

/** Twenty more orders in the last eight weeks. Most of their products come with the other edition, in another order. */
export const busyAccount =
  (trial: { setting: { seed: number; today: string } }) =>
  (state: State): void => {
    const random = chanceOf(trial, 'recent orders');
    const recent = state.orders.filter(({ placedOn }) => placedOn > addDays(trial.setting.today, -200));
    const taken = new Set(recent.flatMap(({ lines }) => lines.map(({ productId }) => productId)));
    const models = random.shuffle(state.products.filter(({ name }) => !name.includes(' Pro '))).slice(0, 30);
    const products = random.shuffle(models.flatMap((one) => [one, siblingOf(state.products, one)]));
    const unbought = products.filter(({ id }) => !taken.has(id));

    const order = (daysAgo: number, status: Status): Order => {
      const lines = unbought.splice(0, random.pick([1, 1, 2])).map((product) => {
        const variant = anyVariant(random, product);
        return {
          productId: product.id,
          ...variant,
          quantity: random.int(1, 3),
          unitCents: priceOf(product, variant.size),
        };
      });
      const placedOn = addDays(trial.setting.today, -daysAgo);
      const address = { ...random.pick(state.addresses) };
      const card = required(state.cards[random.int(0, 1)], 'a card').label;
      const arrivesOn = addDays(placedOn, DELIVERY_DAYS.standard);
      const totals = totalsOf(lines, 'standard', address.region);
      return {
        ...orderNumbers(random),
        ...totals,
        placedOn,
        arrivesOn,
        status,
        lines,
        address,
        card,
        speed: 'standard',
        giftMessage: '',
      };
    };
    state.orders.push(
      ...[0, 1, 2, 2].map((daysAgo) => order(daysAgo, 'Preparing')),
      ...[2, 3, 4].map((daysAgo) => order(daysAgo, 'Shipped')),
      ...Array.from({ length: 13 }, (_, index) =>
        order(index < 9 ? random.int(6, 32) : random.int(38, 55), 'Delivered'),
      ),
    );
    state.orders.sort((a, b) => b.placedOn.localeCompare(a.placedOn));
  };
