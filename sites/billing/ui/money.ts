import { sum } from '../../kit/common/numbers.ts';
import { remembered } from '../../kit/common/remembered.ts';

const formatOf = remembered((currency: string) => new Intl.NumberFormat('en-US', { style: 'currency', currency }));

/** The smallest amount of a currency, in hundredths: 100 for the yen. */
export const stepOf = remembered((currency: string) =>
  formatOf(currency).resolvedOptions().maximumFractionDigits === 0 ? 100 : 1,
);

const signOf = remembered(
  (currency: string) =>
    formatOf(currency)
      .formatToParts(1)
      .find(({ type }) => type === 'currency')?.value ?? currency,
);

/** A typed amount in cents, or null, which the server refuses, if it is not one. It may carry its own sign or code. */
export function centsOf(typed: string, currency: string): number | null {
  const text = typed.toUpperCase().replace(currency, '').replace(signOf(currency), '').trim();
  const isAmount = /^(\d+|\d{1,3}(,\d{3})+)(\.\d{0,2})?$|^\.\d{1,2}$/.test(text);
  return isAmount ? Math.round(Number(text.replaceAll(',', '')) * 100) : null;
}

export interface Priced {
  lines: { quantity: number; unitCents: number }[];
  discountPercent?: number;
  taxPercent?: number;
}

/** Tax is due on what is left after the discount. */
export function totalOf(bill: Priced, currency: string): number {
  return sum(partsOf(bill, currency).map(([, cents]) => cents));
}

/** The subtotal, then any discount and tax, each with its name. */
export function partsOf({ lines, discountPercent = 0, taxPercent = 0 }: Priced, currency: string): [string, number][] {
  const step = stepOf(currency);
  // In thousandths of a percent, so that half a cent is exactly half, and rounds up.
  const share = (cents: number, percent: number): number =>
    Math.round((cents * Math.round(percent * 1000)) / (100_000 * step)) * step;
  const subtotal = sum(lines.map(({ quantity, unitCents }) => quantity * unitCents));
  const discount = share(subtotal, discountPercent);
  const parts: [string, number][] = [['Subtotal', subtotal]];
  if (discountPercent) parts.push([`Discount (${discountPercent}%)`, -discount]);
  if (taxPercent) parts.push([`Tax (${taxPercent}%)`, share(subtotal - discount, taxPercent)]);
  return parts;
}
