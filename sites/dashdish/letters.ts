import { formatCents, formatDay, formatTime } from '../kit/index.ts';
import type { Forklane, Order, Restaurant } from './model.ts';

const FROM = { name: 'Forklane', email: 'orders@forklane.example' };

export function sendReceipt({ sendLetter, user }: Forklane, order: Order, restaurant: Restaurant): void {
  const { id, lines, address, slot, bill, card, promoCode } = order;
  const when = slot ? `on ${formatDay(slot.day)} at ${formatTime(slot.time)}` : 'as soon as possible';
  const where = address
    ? `Delivery to ${[address.street, address.unit].filter(Boolean).join(', ')}`
    : `Pickup at ${restaurant.street}`;
  const items = lines.map(
    ({ quantity, name, choices, unitCents }) =>
      `${quantity} × ${name}${choices.length ? ` (${choices.join(', ')})` : ''}: ${formatCents(unitCents * quantity)}`,
  );
  sendLetter({
    from: FROM,
    subject: `Your order ${id} from ${restaurant.name}`,
    body: [
      `Hi ${user.firstName},`,
      `${restaurant.name} has your order. Your order number is ${id}.`,
      items.join('\n'),
      `${where}, ${when}.`,
      ...(promoCode ? [`${promoCode} saved you ${formatCents(bill.discountCents)}.`] : []),
      `Total: ${formatCents(bill.totalCents)}, charged to the card ending in ${card.last4}.`,
    ].join('\n\n'),
  });
}

export function sendCancellation(
  { sendLetter, user }: Forklane,
  { id, bill, card }: Order,
  restaurant: Restaurant,
): void {
  sendLetter({
    from: FROM,
    subject: `Order ${id} is cancelled`,
    body: `Hi ${user.firstName},\n\nWe have cancelled your order ${id} from ${restaurant.name}, and refunded ${formatCents(bill.totalCents)} to the card ending in ${card.last4}.`,
  });
}
