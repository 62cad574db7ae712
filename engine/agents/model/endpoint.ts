import type { Price } from './prices.ts';
import type { ProviderName } from './providers.ts';

/** Where a model is served, and at what price. It holds no key. */
export interface Endpoint {
  baseUrl: string;
  model: string;
  /** Set when the URL is a known provider's own. */
  provider: ProviderName | undefined;
  /** Whose models are served. An unknown URL is taken for a gateway in front of the alias's own provider. */
  seller: ProviderName;
  price: Price | undefined;
}

/** Whether a URL is http or https, and has none of the parts that can hold a secret. */
export function isPlainUrl(url: string): boolean {
  return /^https?:\/\/[^@?#]+$/.test(url) && URL.canParse(url);
}

/** The URL without the parts that can hold a secret. */
export function publicUrl(baseUrl: string): string {
  if (!URL.canParse(baseUrl)) return '';
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname;
}
