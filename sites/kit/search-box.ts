import { HTTPException } from 'hono/http-exception';
import { parseQuery } from './query.ts';
import { matchesWords } from './word-search.ts';

type Texts<Item> = (item: Item) => string[];

export interface Found<Item> {
  hits: Item[];
  /** Why the query could not be read, for the page to show. */
  problem?: string;
}

const SYNTAX = /(^|\s)(OR|AND|NOT)(\s|$)|(^|\s)-\S|[a-z]:(?!\/\/)\S/;

/**
 * A small site's search box. Plain words are looked for in `text`, and in `fields` too if that finds nothing.
 * `OR`, `-word` and `field:value` are read as `parseQuery` reads them.
 */
export function findAll<Item>(
  items: readonly Item[],
  query: string,
  text: Texts<Item>,
  fields: Record<string, Texts<Item>>,
): Found<Item> {
  const within = (texts: Texts<Item>) => (words: string) => (item: Item) => matchesWords(words, ...texts(item));
  const anywhere = within((item) => [text, ...Object.values(fields)].flatMap((texts) => texts(item)));
  if (!SYNTAX.test(query)) {
    const hits = items.filter(within(text)(query));
    return { hits: hits.length > 0 ? hits : items.filter(anywhere(query)) };
  }
  const operators = Object.fromEntries(Object.entries(fields).map(([name, texts]) => [name, within(texts)]));
  try {
    return { hits: items.filter(parseQuery(query, { text: anywhere, operators }).matches) };
  } catch (error) {
    if (error instanceof HTTPException) return { hits: [], problem: error.message };
    throw error;
  }
}
