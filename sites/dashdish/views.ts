import type { Paged } from '../kit/index.ts';
import type { Address, Art, Bill, Card, Cart, Claim, Dish, Order, PricedLine, Restaurant, Review } from './model.ts';

export type RestaurantView = Omit<Restaurant, 'kitchen'> & { isOpen: boolean };
type DishTile = Omit<Dish, 'groups'>;
export interface SearchView extends Paged<RestaurantView & { matches: string[] }> {
  cuisines: { name: string; art: Art }[];
}
export interface MenuView {
  restaurant: RestaurantView;
  dishes: DishTile[];
}
export interface ReviewsView extends Paged<Review> {
  restaurant: RestaurantView;
}
export interface CartView extends Omit<Cart, 'lines' | 'restaurantId'> {
  restaurant: RestaurantView | null;
  lines: PricedLine[];
  bill: Bill;
  /** Why a code that was accepted does not apply to the cart as it now is. */
  promoProblem: string | null;
  city: string;
  addresses: Address[];
  cards: Card[];
  saved: string[];
}
export interface SlotDay {
  day: string;
  times: string[];
}
export interface OfferView {
  code: string;
  title: string;
  terms: string;
  hasEnded: boolean;
}
export interface OrderView extends Order {
  restaurant: Pick<Restaurant, 'id' | 'name' | 'street' | 'art' | 'minutes'>;
  courier: string | null;
  claims: Claim[];
  mayTip: boolean;
  /** The lines that a problem can still be reported with. */
  claimable: (Pick<PricedLine, 'id' | 'name' | 'choices'> & { left: number })[];
}
export interface OrdersView extends Paged<OrderRow> {
  /** YYYY-MM, newest first. */
  months: string[];
}
export type OrderRow = Pick<OrderView, 'id' | 'restaurant' | 'status' | 'placedOn' | 'mode' | 'slot'> & {
  summary: string;
  totalCents: number;
};
