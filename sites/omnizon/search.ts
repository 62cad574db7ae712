import { matchesWords } from '../kit/index.ts';
import { KINDS, sizesOf, titleOf } from './catalog.ts';
import type { Product } from './model.ts';

const SPONSORED_PLACES = 2;

type Comparison = (a: Product, b: Product) => number;
export const byPopularity: Comparison = (a, b) => b.ratingCount - a.ratingCount;
const SORTS = new Map<string | null, Comparison>([
  ['price-asc', (a, b) => a.priceCents - b.priceCents],
  ['price-desc', (a, b) => b.priceCents - a.priceCents],
  ['rating', (a, b) => b.rating - a.rating || byPopularity(a, b)],
]);

export interface Facet {
  param: string;
  label: string;
  options: { value: string; count: number }[];
}

/** Sponsored places go to the highest bids for the words, and take no notice of facets or of the sort. */
export function search(
  products: Product[],
  params: URLSearchParams,
): { sponsored: Product[]; organic: Product[]; facets: Facet[] } {
  const allows = (param: string, value: string): boolean => !params.has(param) || params.getAll(param).includes(value);
  const number = (param: string): number => Number(params.get(param)) || 0;

  const matches = products.filter((product) => {
    const { department, plural } = KINDS[product.kind];
    return (
      allows('department', department) &&
      matchesWords(
        params.get('q') ?? '',
        titleOf(product),
        plural,
        department,
        product.id,
        ...product.colors,
        ...sizesOf(product),
      )
    );
  });
  const inCategory = matches.filter(({ kind }) => allows('category', KINDS[kind].plural));
  const organic = inCategory.filter(
    (product) =>
      allows('brand', product.brand) &&
      allows('feature', product.feature) &&
      product.rating >= number('rating') &&
      product.priceCents >= Math.round(number('min') * 100) &&
      product.priceCents <= Math.round((number('max') || Number.POSITIVE_INFINITY) * 100) &&
      (product.express || !params.has('express')) &&
      (product.listCents !== null || !params.has('deals')),
  );

  const [kind, ...otherKinds] = new Set(inCategory.map((product) => product.kind));
  const facets = [facet('category', 'Category', matches, (product) => KINDS[product.kind].plural)];
  if (kind && otherKinds.length === 0) {
    facets.push(facet('feature', KINDS[kind].featureName, inCategory, ({ feature }) => feature));
  }
  facets.push(facet('brand', 'Brand', inCategory, ({ brand }) => brand));

  return {
    sponsored: inCategory
      .filter(({ bid }) => bid > 0)
      .sort((a, b) => b.bid - a.bid)
      .slice(0, SPONSORED_PLACES),
    organic: organic.sort(SORTS.get(params.get('sort')) ?? byPopularity),
    facets: facets.filter(({ options }) => options.length > 0),
  };
}

function facet(param: string, label: string, products: Product[], read: (product: Product) => string): Facet {
  const values = products.map(read);
  const options = [...new Set(values)]
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((value) => ({ value, count: values.filter((other) => other === value).length }));
  return { param, label, options };
}
