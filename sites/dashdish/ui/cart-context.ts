import { createContext, use } from 'react';
import { api } from '../../kit/ui/api.ts';
import type { Resource } from '../../kit/ui/hooks.ts';
import type { CartView } from '../views.ts';

export const CartContext = createContext<Resource<CartView> | undefined>(undefined);

interface CartAccess {
  cart: CartView;
  /** Calls a route that answers with the cart, and shows that cart everywhere. */
  change(...request: Parameters<typeof api>): Promise<void>;
}

export function useCart(): CartAccess {
  const resource = use(CartContext);
  if (!resource?.data) throw new Error('The cart has not loaded.');
  return { cart: resource.data, change: async (...request) => resource.set(await api<CartView>(...request)) };
}
