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

/** Whether each word of a query starts a word of the texts, whatever the case, accents, hyphens or a plural's s. */
export function matchesWords(query: string, ...texts: string[]): boolean {
  const words = wordsOf(texts.join(' '));
  return wordsOf(query).every((asked) => {
    const stem = asked.length > 3 ? asked.replace(/s$/, '') : asked;
    return words.some((word) => word.startsWith(stem));
  });
}

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
