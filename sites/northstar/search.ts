import { matchesWords } from '../kit/index.ts';
import type { Filters, Product } from './model.ts';

const ORDERS: Record<Filters['sort'], (a: Product, b: Product) => number> = {
  catalogue: () => 0,
  'price-asc': (a, b) => a.priceCents - b.priceCents,
  'price-desc': (a, b) => b.priceCents - a.priceCents,
  name: (a, b) => a.name.localeCompare(b.name, 'en'),
};

/** Descriptions are searched only for words that name no product. */
export function search(products: readonly Product[], filters: Filters): Product[] {
  const { q, department, category, max, stock, sort } = filters;
  const namesOf = (product: Product): string[] => [
    product.name,
    product.maker,
    product.category,
    product.department,
    product.id,
  ];
  const named = products.filter((product) => matchesWords(q, ...namesOf(product)));
  return (
    named.length > 0 ? named : products.filter((product) => matchesWords(q, ...namesOf(product), product.description))
  )
    .filter((product) => !department || product.department === department)
    .filter((product) => !category || product.category === category)
    .filter((product) => max === undefined || product.priceCents / 100 <= max)
    .filter((product) => !stock || product.stock > 0)
    .sort(ORDERS[sort]);
}
