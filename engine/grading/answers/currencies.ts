const CURRENCIES: [RegExp, string[]][] = [
  [/\$|\bdollars?\b/i, ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN']],
  [/€|\beuros?\b/i, ['EUR']],
  [/£|\bpounds?\b/i, ['GBP']],
  [/¥/, ['JPY', 'CNY']],
  [/\byen\b/i, ['JPY']],
  [/\b(yuan|rmb)\b|元/i, ['CNY']],
  [/₹|\brupees?\b/i, ['INR']],
  [/₺|\blira\b/i, ['TRY']],
  [/\bpesos?\b/i, ['MXN', 'ARS', 'CLP', 'COP', 'PHP']],
  [/\bfrancs?\b/i, ['CHF']],
  [/₩/, ['KRW']],
];
const NATIONAL_DOLLARS: Record<string, string> = { us: 'USD', canadian: 'CAD', australian: 'AUD', singapore: 'SGD' };
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));

/** The codes of the currencies that these words may mean. */
export function currenciesIn(text: string): string[] {
  const codes = (text.match(/\b[A-Z]{3}\b/g) ?? []).filter((code) => CURRENCY_CODES.has(code));
  const lowerCase = (text.match(/\b(usd|eur|gbp|cny|jpy|cad|aud|inr|chf)\b/g) ?? []).map((code) => code.toUpperCase());
  const [, nation = ''] = /\b(us|canadian|australian|singapore) dollar/i.exec(text) ?? [];
  if (nation) return [NATIONAL_DOLLARS[nation.toLowerCase()] ?? ''];
  if (codes.length + lowerCase.length > 0) return [...codes, ...lowerCase];
  return CURRENCIES.flatMap(([pattern, candidates]) => (pattern.test(text) ? candidates : []));
}
