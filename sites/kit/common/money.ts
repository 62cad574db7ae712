import { sum } from './numbers.ts';
import { remembered } from './remembered.ts';

const exactFormat = remembered((currency: string) => new Intl.NumberFormat('en-US', { style: 'currency', currency }));
const wholeFormat = remembered(
  (currency: string) => new Intl.NumberFormat('en-US', { style: 'currency', currency, maximumFractionDigits: 0 }),
);

/** 123456 as `$1,234.56`. With `whole`, as `$1,235`. */
export function formatCents(cents: number, { currency = 'USD', whole = false } = {}): string {
  return (whole ? wholeFormat : exactFormat)(currency).format(cents / 100);
}

/** Whether a card number ends in the right check digit. */
export function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, index) => Number(digit) * (index % 2 ? 2 : 1));
  return sum(terms.map((term) => (term > 9 ? term - 9 : term))) % 10 === 0;
}
