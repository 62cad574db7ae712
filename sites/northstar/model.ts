import { z } from 'zod';

export const DEPARTMENTS = ['Books', 'Electronics', 'Home'] as const;
export type Department = (typeof DEPARTMENTS)[number];

export const SORTS = {
  catalogue: 'Catalogue order',
  'price-asc': 'Price, low to high',
  'price-desc': 'Price, high to low',
  name: 'Name',
};

export interface Product {
  /** The item number, which ends the product's address. */
  id: string;
  name: string;
  maker: string;
  department: Department;
  category: string;
  description: string;
  priceCents: number;
  stock: number;
  rating: number;
  hue: number;
  weightGrams: number;
  returnDays: number;
  /** Of electronics, where the maker has supplied it. */
  powerWatts?: number;
  reviews: { author: string; text: string }[];
}

export interface State {
  /** `cards` is a redesign of the listing, with other labels and ids. */
  layout: 'table' | 'cards';
  products: Product[];
  shortlist: { id: string }[];
}

/** As on any shop, a mangled address gives a wider listing and no error. */
export const Filters = z.object({
  q: z
    .string()
    .trim()
    .transform((words) => words.slice(0, 200))
    .catch(''),
  department: z.enum(DEPARTMENTS).optional().catch(undefined),
  category: z.string().max(40).catch(''),
  max: z
    .string()
    .regex(/^(\d+\.?\d*|\.\d+)(e\d)?$/i)
    .transform(Number)
    .optional()
    .catch(undefined),
  stock: z.literal('in').optional().catch(undefined),
  sort: z.enum(['catalogue', 'price-asc', 'price-desc', 'name']).catch('catalogue'),
});
export type Filters = z.infer<typeof Filters>;

export interface Events {
  listed: { filters: Filters; page: number; pages: number; shownIds: string[] };
  product_viewed: { id: string };
  shortlisted: { id: string };
  unshortlisted: { id: string };
}

export function productPath(id: string): string {
  return `/northstar/products/${id}`;
}
