export interface Paged<Item> {
  items: Item[];
  /** From 1. */
  page: number;
  pages: number;
  total: number;
}

/** One page of a list. A page past either end gives the nearest one. */
export function pageOf<Item>(all: readonly Item[], wanted: number | string | undefined, size: number): Paged<Item> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(wanted)) || 1));
  return { items: all.slice((page - 1) * size, page * size), page, pages, total: all.length };
}
