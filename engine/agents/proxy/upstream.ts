import type { IncomingHttpHeaders } from 'node:http';
import { keyVariableAt } from '../model/providers.ts';

/** The endpoint that a proxy passes calls on to, and the keys that may go there. */
export interface Upstream {
  url: string;
  /** The keys that are known to be this endpoint's. Where there are any, no other is passed on. */
  keys: string[];
  /** The keys that are known to be another's. */
  foreignKeys: string[];
  /** Whether the user named the URL. If not, a key that is not known to be its own may be anyone's. */
  isNamed: boolean;
}

/** A shorter value, such as "none" or "ollama", only fills a field that a client demands. */
const MIN_KEY_CHARACTERS = 8;
const KEY_PREFIXES = { ANTHROPIC_API_KEY: 'sk-ant-', OPENROUTER_API_KEY: 'sk-or-', GEMINI_API_KEY: 'AIza' };

/** Whether a call with this key may be passed on. */
export function belongsAt({ url, keys, foreignKeys, isNamed }: Upstream, key: string): boolean {
  if (key.length < MIN_KEY_CHARACTERS) return true;
  const provider = keyVariableAt(url);
  const [maker] = Object.entries(KEY_PREFIXES).find(([, prefix]) => key.startsWith(prefix)) ?? [];
  if (provider && maker && maker !== provider) return false;
  if (keys.length > 0 || !isNamed) return keys.includes(key);
  // A gateway of the user's may stand in front of any provider.
  return !provider || !foreignKeys.includes(key);
}

/** The keys that a call carries, in the places where providers take them. */
export function keysOfCall(headers: IncomingHttpHeaders, query: URLSearchParams): string[] {
  return [...Object.entries(headers), ...query]
    .filter(([name]) => /^(authorization|(x-)?(goog-)?(api[-_]?)?key)$/i.test(name))
    .map(([, value]) => String(value).replace(/^(Bearer|Basic) */i, ''));
}
