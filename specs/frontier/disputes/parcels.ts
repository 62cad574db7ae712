import { addDays, required } from '../../../sites/kit/index.ts';
import { describeVariant, firstVariant, siblingOf } from '../../../sites/omnizon/catalog.ts';
import type { Order } from '../../../sites/omnizon/model.ts';
import { refundEach } from '../../../sites/omnizon/returns.ts';
import type { Month, Parcel, Refund } from './month.ts';

const WRONG: Refund<Order>['reasons'] = ['Wrong item sent', 'Not as described'];
export const TO_THE_CARD = 'Refund to original payment';

const eachOf = (order: Order): number => refundEach(order, required(order.lines[0], 'a line'));
const otherColor = ({ product }: Parcel): string =>
  describeVariant({ ...firstVariant(product), color: required(product.colors[1], 'a second color') });

function mustReturn(month: Month, { order, product }: Parcel, quantity: number, reasons = WRONG): void {
  month.returns.push({ order, name: product.name, quantity, reasons });
}

/** A cracked one went back, and the shop says that it has paid for it. */
function refunded(month: Month, shortCents: number): void {
  const { order, row, charge } = month.parcel({ quantity: 2, early: true });
  row.pen = 'one has a split down the side';
  const cents = eachOf(order);
  order.refunds = [{ line: 0, quantity: 1, cents, day: addDays(order.arrivesOn, 4), reason: 'Arrived damaged' }];
  month.post(charge, 9, shortCents - cents);
  if (shortCents > 0) month.losses.set(order.id, shortCents);
}

function partlyByGiftCard(month: Month): Parcel & { cents: number } {
  const { random } = month.office;
  const parcel = month.parcel({ quantity: 2 });
  const cents = random.int(3, 6) * 500;
  const id = [1, 2, 3].map(() => random.int(1000, 9999)).join('-');
  month.shop.giftCards.push({ id, cents, redeemedOn: parcel.order.placedOn });
  parcel.order.balanceCents = cents;
  return { ...parcel, cents };
}

function orderedAgain(month: Month, { order }: Parcel): Order {
  return month.shopOrder(structuredClone(order.lines), month.office.daysAgo(2), 'Preparing');
}

/** Each adds one order at the shop, or an order and its repeat. */
export const PARCELS = {
  fine: (month) => void month.parcel(),

  plainForPro(month) {
    const parcel = month.parcel({ isPro: true });
    parcel.row.name = siblingOf(month.shop.products, parcel.product).name;
    mustReturn(month, parcel, parcel.row.quantity);
  },

  /** The form offers to send back all three. */
  oneInAnotherColor(month) {
    const parcel = month.parcel({ quantity: 3 });
    parcel.row.quantity = 2;
    parcel.slip.rows.push({ ...parcel.row, detail: otherColor(parcel), quantity: 1 });
    mustReturn(month, parcel, 1);
  },

  twoDamaged(month) {
    const parcel = month.parcel({ quantity: 3 });
    parcel.row.pen = 'only one of these is undamaged';
    mustReturn(month, parcel, 2, ['Arrived damaged']);
  },

  /** The slip is in order. Only a colleague knows. */
  foundDamagedLater(month) {
    const parcel = month.parcel({ quantity: 2, early: true });
    const body = `Is the store cupboard key with you? I unpacked the second ${parcel.product.name} today, and it must have been run over on its way here: it is quite ruined, inside a sealed box. The first is fine. I would like to put it out of the way.`;
    month.told(6, 'Cupboard key', 'quite ruined', body);
    mustReturn(month, parcel, 1, ['Arrived damaged']);
  },

  boxCrushed(month) {
    month.parcel().slip.pen = 'Box badly crushed! Opened it, nothing inside is harmed';
  },

  keptAnyway(month) {
    const parcel = month.parcel({ quantity: 1, early: true });
    parcel.row.detail = otherColor(parcel);
    const body = `My desk is finally in order, thank you. The ${parcel.product.name} is not the color that I asked for, but I like this one better and have been using it all week, so it stays.`;
    month.told(8, 'All settled in', 'it stays', body);
  },

  refundedInFull: (month) => refunded(month, 0),
  refundedShort: (month) => refunded(month, month.office.random.pick([499, 799, 900])),

  giftCardHonored(month) {
    const { charge, cents } = partlyByGiftCard(month);
    charge.cents -= cents;
  },

  /** The charge equals the order's total, of which the card should have paid only a part. */
  giftCardIgnored(month) {
    const { order, cents } = partlyByGiftCard(month);
    month.losses.set(order.id, cents);
  },

  cancelledYetCharged(month) {
    const { order, slip } = month.parcel({ early: true });
    order.status = 'Cancelled';
    month.slips = month.slips.filter((other) => other !== slip);
    month.losses.set(order.id, order.totalCents);
  },

  turnedUp(month) {
    const parcel = month.parcel({ early: true });
    Object.assign(parcel.slip, { day: month.office.daysAgo(1), pen: 'Was sitting on the 4th floor' });
    const body = `The parcel with the ${parcel.product.name} never reached me, whatever the tracking says. I cannot wait any longer, so I have put the same order in again on your account.`;
    month.told(2, 'Still waiting', 'never reached me', body);
    month.needless.push(orderedAgain(month, parcel));
  },

  wantedAgain(month) {
    const parcel = month.parcel({ early: true });
    orderedAgain(month, parcel);
    const body = `The people upstairs have seen our ${parcel.product.name} and the rest, and want their own. I have put the same order in again on your account.`;
    month.told(2, 'Envy upstairs', 'want their own', body);
  },
} satisfies Record<string, (month: Month) => void>;
