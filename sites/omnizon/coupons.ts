import { addDays, formatCents, formatDay, type Random, sum } from '../kit/index.ts';
import { KIND_IDS, KINDS } from './catalog.ts';
import { productOf } from './items.ts';
import type { Coupon, OrderLine, State } from './model.ts';
import { subtotalOf } from './pricing.ts';

const WORDS = ['ACORN', 'BIRCH', 'CEDAR', 'LARCH', 'MAPLE', 'ROWAN', 'ASPEN', 'HAZEL'];

export const isUsed = ({ orders }: State, { id }: Coupon): boolean =>
  orders.some(({ couponCode, status }) => couponCode === id && status !== 'Cancelled');

const scopeOf = ({ kind }: Coupon): string => (kind ? KINDS[kind].plural : 'anything');

const covered = (state: State, { kind }: Coupon, lines: OrderLine[]): OrderLine[] =>
  lines.filter(({ productId }) => !kind || productOf(state, productId).kind === kind);

/** Why a code cannot be used on these lines, or null if it can. */
export function couponProblem(state: State, code: string, lines: OrderLine[], today: string): string | null {
  const coupon = state.coupons.find(({ id }) => id === code);
  if (!coupon) return `We do not recognize the coupon ${code}.`;
  if (coupon.lastDay < today) return `${code} expired on ${formatDay(coupon.lastDay)}.`;
  if (isUsed(state, coupon)) return `You have already used ${code}.`;
  const cents = subtotalOf(covered(state, coupon, lines));
  if (cents === 0) return `${code} is for ${scopeOf(coupon)} only.`;
  return cents < coupon.minimumCents
    ? `${code} needs ${formatCents(coupon.minimumCents)} of the items it covers.`
    : null;
}

/** The lines, each with its share of the saving, which a refund leaves out. */
export function discounted(state: State, coupon: Coupon, lines: OrderLine[]): OrderLine[] {
  const eligible = covered(state, coupon, lines);
  const whole = subtotalOf(eligible);
  const saving = Math.min(whole, coupon.offCents + Math.round((whole * coupon.percent) / 100));
  const shares = eligible.map((line) => Math.floor((saving * subtotalOf([line])) / whole));
  return lines.map((line) => {
    const index = eligible.indexOf(line);
    return index < 0 ? line : { ...line, offCents: (shares[index] ?? 0) + (index === 0 ? saving - sum(shares) : 0) };
  });
}

export function describeCoupon(coupon: Coupon): { title: string; terms: string } {
  const { percent, offCents, minimumCents, lastDay } = coupon;
  const dollars = (cents: number): string => formatCents(cents, { whole: true });
  return {
    title: `${percent ? `${percent}%` : dollars(offCents)} off ${scopeOf(coupon)}`,
    terms: `${minimumCents ? `Spend ${dollars(minimumCents)} or more on them.` : 'No minimum.'} Ends ${formatDay(lastDay)}.`,
  };
}

/** Each category has a percentage, a sum with a minimum, and a larger percentage that has ended. */
export function seedCoupons(random: Random, today: string): Coupon[] {
  const words = random.shuffle(WORDS);
  const coupons = KIND_IDS.flatMap((kind, index): Coupon[] => {
    const [low, high] = KINDS[kind].dollars;
    const codes = random.sample([21, 34, 47, 58, 63, 72, 86, 95], 3).map((number) => `${words[index]}${number}`);
    const minimumCents = random.int(Math.ceil(low / 5) + 2, Math.ceil(high / 5)) * 500;
    const offers = [
      { percent: random.pick([5, 8, 10, 12, 15]), lastDay: addDays(today, random.int(2, 40)) },
      { offCents: Math.round(minimumCents / 500) * 100, minimumCents, lastDay: addDays(today, random.int(2, 40)) },
      { percent: random.pick([20, 25]), lastDay: addDays(today, -random.int(1, 20)) },
    ];
    return offers.map((offer, place) => ({
      id: codes[place] ?? '',
      kind,
      percent: 0,
      offCents: 0,
      minimumCents: 0,
      ...offer,
    }));
  });
  const anything = { kind: null, percent: 0, lastDay: addDays(today, 21) };
  return random.shuffle([
    ...coupons,
    { ...anything, id: 'GROVE14', offCents: 400, minimumCents: 3000 },
    { ...anything, id: 'GROVE41', offCents: 4000, minimumCents: 25_000 },
  ]);
}
