import { UserError } from '../../../common/errors.ts';
import { variable } from '../../../store/settings.ts';
import { type Price, priceAt } from './prices.ts';
import { PROVIDERS, type Provider, type ProviderName, providerAt } from './providers.ts';

export interface Alias {
  name: string;
  provider: ProviderName;
  model: string;
  baseUrl?: string;
  price?: Price;
}

/** An alias with the environment's overrides applied. It holds no key, so it is safe to record. */
export interface Endpoint {
  baseUrl: string;
  model: string;
  /** Set when the URL is a known provider's own. */
  provider: ProviderName | undefined;
  price: Price | undefined;
}

export function aliasVariable(alias: string, setting: 'BASE_URL' | 'MODEL' | 'API_KEY' | 'MAX_OUTPUT_TOKENS'): string {
  return `SKIDPAD_${alias.toUpperCase().replace(/[^A-Z\d]/g, '_')}_${setting}`;
}

export function endpointOf(alias: Alias): Endpoint {
  const written = variable(aliasVariable(alias.name, 'BASE_URL')) ?? alias.baseUrl ?? PROVIDERS[alias.provider].baseUrl;
  const baseUrl = written.replace(/(\/chat\/completions)?\/*$/, '');
  const model = variable(aliasVariable(alias.name, 'MODEL')) ?? alias.model;
  const provider = providerAt(baseUrl);
  // An unknown URL is taken for a gateway in front of the alias's own provider.
  const seller = provider ?? alias.provider;
  const isAsDeclared = model === alias.model && seller === alias.provider;
  return { baseUrl, model, provider, price: (isAsDeclared ? alias.price : undefined) ?? priceAt(seller, model) };
}

export function outputCapOf(alias: string): number | undefined {
  const name = aliasVariable(alias, 'MAX_OUTPUT_TOKENS');
  const text = variable(name);
  if (text && !/^[1-9]\d{0,8}$/.test(text))
    throw new UserError(`${name} is "${text}"; set it to a whole number above 0.`);
  return text ? Number(text) : undefined;
}

/** The URL without the parts that can hold a secret. */
export function publicUrl(baseUrl: string): string {
  if (!URL.canParse(baseUrl)) return '';
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname;
}

/** The alias's key; undefined for a server that may need none. Throws when the endpoint cannot work. */
export function requireKey(alias: Alias): string | undefined {
  const { baseUrl, provider } = endpointOf(alias);
  if (!/^https?:\/\/[^@?#]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
    const name = aliasVariable(alias.name, 'BASE_URL');
    throw new UserError(
      `${name} must be an http or https URL without a password or query, such as http://localhost:8080/v1.`,
    );
  }
  const { keyVariable }: Partial<Provider> = provider ? PROVIDERS[provider] : {};
  const names = [aliasVariable(alias.name, 'API_KEY'), ...(keyVariable ? [keyVariable] : [])];
  const name = names.find(variable);
  if (!name && keyVariable) {
    throw new UserError(
      `The project "${alias.name}" has no API key. Set ${keyVariable} or ${names[0]}, in the environment or in .env.`,
    );
  }
  const key = name && variable(name);
  // The error that fetch gives for a bad header would quote the key.
  if (key && !/^[!-~]+$/.test(key))
    throw new UserError(`${name} holds a space or a character that no key has; paste it again.`);
  return key;
}
