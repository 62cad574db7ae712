import { z } from 'zod';
import type { World } from '../kit/index.ts';

export type Shape =
  | 'pizza'
  | 'burger'
  | 'rolls'
  | 'nigiri'
  | 'taco'
  | 'burrito'
  | 'curry'
  | 'noodles'
  | 'salad'
  | 'soup'
  | 'pancakes'
  | 'toast'
  | 'fries'
  | 'rings'
  | 'bites'
  | 'triangles'
  | 'flatbread'
  | 'cake'
  | 'scoops'
  | 'drink';

/** A drawing, and the colour of its main ingredient. */
export interface Art {
  shape: Shape;
  colour: string;
}

interface Choice {
  name: string;
  cents: number;
}

/** A required group takes exactly one choice; an optional one up to `max`. Names are unique within a dish. */
export interface OptionGroup {
  name: string;
  isRequired: boolean;
  max: number;
  choices: Choice[];
}

export interface Dish {
  id: string;
  name: string;
  description: string;
  section: 'Mains' | 'Sides' | 'Desserts and drinks';
  cents: number;
  art: Art;
  isSoldOut: boolean;
  groups: OptionGroup[];
}

export interface Restaurant {
  id: string;
  name: string;
  cuisine: string;
  blurb: string;
  street: string;
  rating: number;
  ratingCount: number;
  priceLevel: number;
  feeCents: number;
  minutes: number;
  hasPickup: boolean;
  opens: string;
  closes: string;
  art: Art;
  /** How its menu departs from the cuisine's: see `menuOf`. */
  kitchen: { markupCents: number; lacks: string; soldOut: string | null };
}

export interface Review {
  id: string;
  restaurantId: string;
  author: string;
  stars: number;
  day: string;
  text: string;
  helpful: number;
}

export interface Item {
  dishId: string;
  choices: string[];
  quantity: number;
  note: string;
}
export interface Line extends Item {
  id: string;
}
export interface PricedLine extends Line {
  name: string;
  art: Art;
  unitCents: number;
}

export const AddressForm = z.object({
  label: z.string().trim().min(1, 'Give this address a label.').max(30, 'Keep the label to 30 characters.'),
  street: z
    .string()
    .trim()
    .max(100)
    .regex(/^\d+\S*\s+\S/, 'Enter a street address with its number.'),
  unit: z.string().trim().max(30, 'Keep the apartment or suite to 30 characters.'),
  zip: z
    .string()
    .trim()
    .regex(/^\d{5}$/, 'Enter a five-digit ZIP code.'),
  instructions: z.string().trim().max(200, 'Keep the instructions to 200 characters.'),
});
export type Address = z.infer<typeof AddressForm> & { id: string };

export interface Card {
  id: string;
  label: string;
  last4: string;
}

export interface Promo {
  id: string;
  code: string;
  kind: 'amount' | 'percent' | 'delivery';
  /** Cents off, or the percentage. */
  value: number;
  capCents?: number;
  minimumCents: number;
  only?: Mode;
  lastDay: string;
}

const Mode = z.enum(['delivery', 'pickup']);
export type Mode = z.infer<typeof Mode>;
const Slot = z.object({ day: z.iso.date(), time: z.iso.time({ precision: -1 }) });
export type Slot = z.infer<typeof Slot>;

export interface Cart {
  restaurantId: string | null;
  lines: Line[];
  mode: Mode;
  addressId: string | null;
  /** Null for as soon as possible. */
  slot: Slot | null;
  tipCents: number;
  cardId: string;
  promoCode: string | null;
}

export interface Bill {
  subtotalCents: number;
  discountCents: number;
  deliveryCents: number;
  serviceCents: number;
  taxCents: number;
  tipCents: number;
  totalCents: number;
}

export interface Order {
  /** The order number. */
  id: string;
  restaurantId: string;
  status: 'placed' | 'scheduled' | 'delivered' | 'cancelled';
  placedOn: string;
  lines: PricedLine[];
  mode: Mode;
  address: Address | null;
  slot: Slot | null;
  card: Card;
  promoCode: string | null;
  bill: Bill;
}

export interface State {
  city: { name: string; zipPrefix: string };
  restaurants: Restaurant[];
  reviews: Review[];
  addresses: Address[];
  cards: Card[];
  promos: Promo[];
  /** Newest first. */
  orders: Order[];
  cart: Cart;
}

export interface Events {
  search: z.infer<typeof Search> & { total: number };
  menu_viewed: { restaurantId: string };
  dish_viewed: { restaurantId: string; dishId: string };
  reviews_viewed: { restaurantId: string; ids: string[] };
  review_posted: { id: string };
  offers_viewed: Record<string, never>;
  slots_viewed: { restaurantId: string };
  cart_item_added: Item & { restaurantId: string };
  cart_replaced: { from: string; to: string };
  cart_quantity_set: { dishId: string; quantity: number };
  checkout_changed: z.infer<typeof CheckoutEdit>;
  promo_tried: { code: string; refusal: string | null };
  promo_removed: Record<string, never>;
  orders_listed: { ids: string[] };
  order_viewed: { id: string };
  order_placed: { id: string; restaurantId: string; totalCents: number };
  order_cancelled: { id: string };
  reordered: { id: string };
  address_saved: { id: string };
  address_deleted: { id: string };
}

export type Forklane = World<State, Events>;

export const Search = z
  .object({
    q: z.string(),
    cuisine: z.string(),
    free: z.string(),
    fast: z.string(),
    top: z.string(),
    open: z.string(),
    pickup: z.string(),
    price: z.string(),
    sort: z.string(),
    page: z.string(),
  })
  .partial();

export const MAX_QUANTITY = 20;
const quantity = z.int().max(MAX_QUANTITY, `You can order up to ${MAX_QUANTITY} of a dish.`);
export const Replacing = z.object({ replace: z.boolean().default(false) });
export const NewItem = Replacing.extend({
  restaurantId: z.string(),
  dishId: z.string(),
  choices: z.array(z.string()).max(20),
  quantity: quantity.min(1),
  note: z.string().trim().max(200, 'Keep the note to 200 characters.'),
});
export const QuantityEdit = z.object({ quantity: quantity.min(0) });
export const CheckoutEdit = z
  .object({
    mode: Mode,
    addressId: z.string(),
    slot: Slot.nullable(),
    tipCents: z
      .int('Enter the tip in dollars.')
      .min(0, 'A tip cannot be negative.')
      .max(10_000, 'A tip can be up to $100.'),
    cardId: z.string(),
  })
  .partial();
export type CheckoutEdit = z.infer<typeof CheckoutEdit>;
export const PromoEntry = z.object({ code: z.string().trim().toUpperCase().min(1, 'Enter a promo code.').max(40) });
export const NewReview = z.object({
  stars: z.int().min(1, 'Choose a star rating.').max(5),
  text: z.string().trim().min(10, 'Write at least 10 characters.').max(600, 'Keep the review to 600 characters.'),
});
