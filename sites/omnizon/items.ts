import { found, refuse } from '../kit/index.ts';
import { describeVariant, isSoldOut, priceOf, sizesOf } from './catalog.ts';
import type { Item, Order, OrderLine, Product, State } from './model.ts';

export const productOf = (state: State, id: string): Product =>
  found(state.products, id, 'We could not find that product.');

export const orderOf = (state: State, id: string): Order => found(state.orders, id, 'We could not find that order.');

/** The product of a variant. Refuses one that is not made. */
export function madeAs(state: State, { productId, color, size }: Omit<Item, 'quantity'>): Product {
  const product = productOf(state, productId);
  const sizes = sizesOf(product);
  if (!product.colors.includes(color)) refuse('Choose a color.');
  if (sizes.length > 0 ? !sizes.includes(size) : size !== '') refuse('Choose a size.');
  return product;
}

/** An item at today's price. Refuses a variant that is not made, or not in stock. */
export function priced(state: State, { productId, color, size, quantity }: Item): OrderLine {
  const product = madeAs(state, { productId, color, size });
  if (isSoldOut(product, { color, size })) refuse(`${describeVariant({ color, size })} is sold out.`, 409);
  return { productId, color, size, quantity, unitCents: priceOf(product, size) };
}
