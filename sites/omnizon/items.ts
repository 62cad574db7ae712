import { found, refuse } from '../kit/index.ts';
import { describeVariant, isSoldOut, priceOf, sizesOf } from './catalog.ts';
import type { Item, OrderLine, Product, State } from './model.ts';

export const productOf = (state: State, id: string): Product =>
  found(state.products, id, 'We could not find that product.');

/** An item at today's price. Refuses a variant that is not made, or not in stock. */
export function priced(state: State, { productId, color, size, quantity }: Item): OrderLine {
  const product = productOf(state, productId);
  const sizes = sizesOf(product);
  if (!product.colors.includes(color)) refuse('Choose a color.');
  if (sizes.length > 0 ? !sizes.includes(size) : size !== '') refuse('Choose a size.');
  if (isSoldOut(product, { color, size })) refuse(`${describeVariant({ color, size })} is sold out.`, 409);
  return { productId, color, size, quantity, unitCents: priceOf(product, size) };
}
