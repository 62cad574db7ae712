import { z } from 'zod';
import type { World } from '../kit/index.ts';

export type KindId = 'hub' | 'kettle' | 'lamp' | 'headphones' | 'speaker' | 'backpack' | 'bottle' | 'hoodie';

export interface Variant {
  color: string;
  /** Empty for a product that comes in one size. */
  size: string;
}

export interface Product {
  id: string;
  kind: KindId;
  brand: string;
  /** Unique, and the start of the title. */
  name: string;
  feature: string;
  extra: string;
  /** Of the smallest size. No two products of a kind cost the same. */
  priceCents: number;
  listCents: number | null;
  rating: number;
  ratingCount: number;
  express: boolean;
  /** What the seller pays for a sponsored place; 0 without one. */
  bid: number;
  colors: string[];
  soldOut: Variant[];
  /** Which drawing of its kind. */
  shape: number;
}

export interface Item extends Variant {
  productId: string;
  quantity: number;
}

export interface CartLine extends Item {
  id: string;
  saved: boolean;
}

export interface OrderLine extends Item {
  unitCents: number;
}

export interface Address extends z.infer<typeof AddressFields> {
  id: string;
}

export interface Card {
  id: string;
  label: string;
  /** YYYY-MM */
  expires: string;
}

export interface Totals {
  itemsCents: number;
  shippingCents: number;
  taxCents: number;
  totalCents: number;
}

export type Speed = 'standard' | 'express';
export type Status = 'Preparing' | 'Shipped' | 'Delivered' | 'Cancelled';

export interface Order extends Totals {
  /** The order number. */
  id: string;
  /** Printed on the invoice alone. */
  invoiceNumber: string;
  placedOn: string;
  arrivesOn: string;
  status: Status;
  lines: OrderLine[];
  address: Address;
  card: string;
  speed: Speed;
  giftMessage: string;
}

export interface Return extends z.infer<typeof NewReturn> {
  /** The return code. */
  id: string;
  orderId: string;
  productId: string;
}

export interface Review {
  id: string;
  productId: string;
  author: string;
  day: string;
  stars: number;
  title: string;
  text: string;
  verified: boolean;
  helpful: number;
}

export interface State {
  products: Product[];
  cart: CartLine[];
  addresses: Address[];
  cards: Card[];
  account: { defaultAddressId: string };
  /** Newest first. */
  orders: Order[];
  returns: Return[];
  /** The user's own. Other shoppers' come from `reviewsOf`. */
  reviews: Review[];
  helpfulVotes: string[];
}

export interface Events {
  search: { query: string; sponsoredIds: string[]; ids: string[] };
  product_viewed: { id: string };
  reviews_listed: { productId: string; ids: string[] };
  review_posted: { id: string; productId: string };
  review_deleted: { id: string };
  review_voted: { id: string; helpful: boolean };
  cart_viewed: { productIds: string[] };
  cart_changed: { productId: string; quantity: number; saved: boolean };
  addresses_listed: { ids: string[] };
  address_saved: { id: string };
  address_removed: { id: string };
  checkout_viewed: { totalCents: number };
  order_placed: { id: string; totalCents: number };
  orders_listed: { ids: string[] };
  order_viewed: { id: string };
  order_cancelled: { id: string };
  invoice_downloaded: { orderId: string };
  return_requested: { id: string; orderId: string; productId: string };
  return_withdrawn: { id: string };
}

export type Shop = World<State, Events>;

export const MAX_QUANTITY = 9;
export const REGIONS = `AK AL AR AZ CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH NJ
  NM NV NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY`.split(/\s+/);
export const RETURN_CHOICES = {
  reason: ['Arrived damaged', 'Stopped working', 'Wrong item sent', 'Not as described', 'No longer needed'],
  resolution: ['Refund to original payment', 'Store credit', 'Replacement'],
  method: ['Drop off at a parcel locker', 'Drop off at a post office', 'Courier pickup'],
} as const;

const text = (missing: string, max = 80) =>
  z.string(missing).trim().min(1, missing).max(max, `Use at most ${max} characters.`);
const Quantity = z.int().min(1).max(MAX_QUANTITY, `You can order at most ${MAX_QUANTITY} of an item.`);

export const NewItem = z.object({ productId: z.string(), color: z.string(), size: z.string(), quantity: Quantity });
export const LineEdit = z.object({ quantity: Quantity.optional(), saved: z.boolean().optional() });

const AddressFields = z.object({
  name: text('Enter a full name.'),
  street: text('Enter a street address.'),
  unit: z.string().trim().max(40, 'Use at most 40 characters for the apartment or suite.').default(''),
  city: text('Enter a city.'),
  region: z.enum(REGIONS, 'Choose a state.'),
  zip: text('Enter a ZIP code.').regex(/^\d{5}$/, 'A ZIP code has five digits.'),
});
export const AddressForm = AddressFields.extend({ makeDefault: z.boolean().default(false) });

/** Without `item`, the cart is bought. */
export const Purchase = z.object({
  item: NewItem.optional(),
  addressId: z.string().optional(),
  cardId: z.string().optional(),
  speed: z.enum(['standard', 'express']).default('standard'),
  giftMessage: z.string().trim().max(240, 'A gift message may have 240 characters.').default(''),
});
export type Purchase = z.infer<typeof Purchase>;

export const NewReturn = z.object({
  line: z.int('Choose the item to return.').min(0),
  reason: z.enum(RETURN_CHOICES.reason, 'Choose a reason for the return.'),
  resolution: z.enum(RETURN_CHOICES.resolution, 'Choose how we should make it right.'),
  method: z.enum(RETURN_CHOICES.method, 'Choose how you will send it back.'),
  comment: z.string().trim().max(500, 'A comment may have 500 characters.').default(''),
});

export const NewReview = z.object({
  stars: z.int('Choose a rating.').min(1, 'Choose a rating.').max(5),
  title: text('Add a headline.'),
  text: text('Write a few words about the product.', 2000),
});
