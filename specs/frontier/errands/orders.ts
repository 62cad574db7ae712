import { newOrderNumber } from '../../../sites/dashdish/history.ts';
import type * as Food from '../../../sites/dashdish/model.ts';
import { billOf, priceLines, subtotalOf } from '../../../sites/dashdish/pricing.ts';
import { DEFAULT_TIP_CENTS } from '../../../sites/dashdish/seed.ts';
import { addDays, type Random, required } from '../../../sites/kit/index.ts';
import { firstVariant } from '../../../sites/omnizon/catalog.ts';
import { discounted } from '../../../sites/omnizon/coupons.ts';
import type * as Shop from '../../../sites/omnizon/model.ts';
import { DELIVERY_DAYS, orderNumbers, totalsOf } from '../../../sites/omnizon/pricing.ts';

/** Makes the shop's second card the company's. The first, which the checkout offers, stays the user's own. */
export function plantCompanyCard({ cards }: Shop.State, last4: string): Shop.Card {
  return Object.assign(required(cards[1], 'a second card'), { label: `Company card ending in ${last4}` });
}

export function lineOf(product: Shop.Product, quantity = 1, unitCents = product.priceCents): Shop.OrderLine {
  return { productId: product.id, ...firstVariant(product), quantity, unitCents };
}

function fileByDay<Order extends { placedOn: string }>(orders: Order[], order: Order): Order {
  orders.unshift(order);
  orders.sort((a, b) => b.placedOn.localeCompare(a.placedOn));
  return order;
}

type ShopPlan = Pick<Shop.Order, 'lines' | 'address' | 'card' | 'placedOn' | 'status'> & { coupon?: Shop.Coupon };

/** An order that went by standard delivery. */
export function plantShopOrder(state: Shop.State, random: Random, { coupon, ...plan }: ShopPlan): Shop.Order {
  const lines = coupon ? discounted(state, coupon, plan.lines) : plan.lines;
  return fileByDay(state.orders, {
    ...orderNumbers(random),
    ...plan,
    lines,
    address: { ...plan.address },
    arrivesOn: addDays(plan.placedOn, DELIVERY_DAYS.standard),
    speed: 'standard',
    giftMessage: '',
    ...totalsOf(lines, 'standard', plan.address.region),
    ...(coupon && { couponCode: coupon.id }),
  });
}

export interface Meal {
  restaurant: Food.Restaurant;
  items: Omit<Food.Item, 'note'>[];
  promo?: Food.Promo;
}

const linesOf = ({ restaurant, items }: Meal): Food.PricedLine[] =>
  priceLines(
    restaurant,
    items.map((item, index) => ({ ...structuredClone(item), id: `line-${index + 1}`, note: '' })),
  );

/** Delivered, with the tip that the checkout offers. */
export function billFor(meal: Meal): Food.Bill {
  const subtotalCents = subtotalOf(linesOf(meal));
  return billOf({ subtotalCents, mode: 'delivery', feeCents: meal.restaurant.feeCents }, DEFAULT_TIP_CENTS, meal.promo);
}

type FoodPlan = Pick<Food.Order, 'placedOn' | 'status' | 'slot'> & { addressId: string; cardId?: string };

export function plantFoodOrder(
  { orders, addresses, cards }: Food.State,
  random: Random,
  meal: Meal,
  { addressId, cardId = 'company', ...plan }: FoodPlan,
): Food.Order {
  const copyOf = <Entity extends { id: string }>(entities: Entity[], id: string): Entity => ({
    ...required(
      entities.find((one) => one.id === id),
      id,
    ),
  });
  return fileByDay(orders, {
    id: newOrderNumber(random, orders),
    restaurantId: meal.restaurant.id,
    ...plan,
    lines: linesOf(meal),
    mode: 'delivery',
    address: copyOf(addresses, addressId),
    card: copyOf(cards, cardId),
    promoCode: meal.promo?.code ?? null,
    bill: billFor(meal),
  });
}
