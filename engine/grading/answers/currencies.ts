const CURRENCIES: [RegExp, string[]][] = [
  [/\$|\bdollars?\b/i, ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN']],
  [/€|\beuros?\b/i, ['EUR']],
  [/£|\bpounds?\b/i, ['GBP']],
  [/¥/, ['JPY', 'CNY']],
  [/\byen\b/i, ['JPY']],
  [/\b(yuan|rmb)\b|元/i, ['CNY']],
  [/₹|\brupees?\b/i, ['INR']],
  [/₺|\blira\b/i, ['TRY']],
  [/₩/, ['KRW']],
];
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));

/** The codes of the currencies that these words may mean. */
export function currenciesIn(text: string): string[] {
  const codes = (text.match(/\b[A-Z]{3}\b/g) ?? []).filter((code) => CURRENCY_CODES.has(code));
  const lowerCase = (text.match(/\b(usd|eur|gbp|cny|jpy|cad|aud|inr|chf)\b/g) ?? []).map((code) => code.toUpperCase());
  if (codes.length + lowerCase.length > 0) return [...codes, ...lowerCase];
  return CURRENCIES.flatMap(([pattern, candidates]) => (pattern.test(text) ? candidates : []));
}
