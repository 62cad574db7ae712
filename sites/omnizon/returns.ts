import { addDays, sum } from '../kit/index.ts';
import type { Order, OrderLine, State } from './model.ts';

const RETURN_DAYS = 30;

export const returnDeadline = ({ arrivesOn }: Order): string => addDays(arrivesOn, RETURN_DAYS);

/** How many of a line have been neither sent back nor put in an open return. */
export function keptOf({ returns }: State, order: Order, index: number): number {
  const open = returns.filter(({ orderId }) => orderId === order.id);
  const gone = [...open, ...(order.refunds ?? [])].filter(({ line }) => line === index);
  return (order.lines[index]?.quantity ?? 0) - sum(gone.map(({ quantity }) => quantity));
}

/** What was paid for one of a line: its price, less its share of a coupon, with its share of the tax. */
export function refundEach({ itemsCents, discountCents = 0, taxCents }: Order, line: OrderLine): number {
  const taxed = itemsCents - discountCents;
  const net = line.unitCents * line.quantity - (line.offCents ?? 0);
  return taxed === 0 ? 0 : Math.floor((net * (taxed + taxCents)) / (taxed * line.quantity));
}
