import { matchesWords } from '../kit/index.ts';
import type { Filters, Product } from './model.ts';

const ORDERS: Record<Filters['sort'], (a: Product, b: Product) => number> = {
  catalogue: () => 0,
  'price-asc': (a, b) => a.priceCents - b.priceCents,
  'price-desc': (a, b) => b.priceCents - a.priceCents,
  name: (a, b) => a.name.localeCompare(b.name, 'en'),
};

export function search(products: readonly Product[], filters: Filters): Product[] {
  const { q, department, category, max, stock, sort } = filters;
  return products
    .filter((product) => !department || product.department === department)
    .filter((product) => !category || product.category === category)
    .filter((product) => max === undefined || product.priceCents / 100 <= max)
    .filter((product) => !stock || product.stock > 0)
    .filter((product) => matchesWords(q, product.name, product.maker, product.category, product.department, product.id))
    .sort(ORDERS[sort]);
}
