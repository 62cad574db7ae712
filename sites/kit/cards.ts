import { z } from 'zod';
import { passesLuhn } from './common/money.ts';
import type { Random } from './random.ts';
import { refuse } from './refusals.ts';

const BRANDS: Record<string, string> = { 4: 'Vantis', 5: 'Orbico' };

/** What a form asks of a new payment card. A site may `extend` or `omit`. */
export const CardFields = z.object({
  number: z
    .string('Enter the card number.')
    .overwrite((number) => number.replace(/[\s-]/g, ''))
    .regex(/^\d{15,16}$/, 'Enter the 15 or 16 digits of the card number.'),
  expiry: z
    .string('Enter the expiry date as MM/YY.')
    .trim()
    .regex(/^(0?[1-9]|1[0-2])\s*\/\s*(20)?\d\d$/, 'Enter the expiry date as MM/YY.'),
  securityCode: z
    .string('Enter the security code.')
    .trim()
    .regex(/^\d{3,4}$/, 'Enter the security code, of three or four digits.'),
  zip: z
    .string('Enter a five-digit ZIP code.')
    .trim()
    .regex(/^\d{5}$/, 'Enter a five-digit ZIP code.'),
});

/** What a site keeps of a card. */
export interface ReadCard {
  brand: string;
  last4: string;
  /** YYYY-MM */
  expiry: string;
}

/** A card is good to the end of its month, `YYYY-MM`. */
export const hasExpired = (expiry: string, today: string): boolean => expiry < today.slice(0, 7);

/** Refuses a mistyped or expired card. */
export function readCard(fields: Omit<z.infer<typeof CardFields>, 'zip'>, today: string): ReadCard {
  const { number, securityCode } = fields;
  if (!passesLuhn(number)) refuse('That card number is not valid. Check it for a typo.');
  const digits = number.length === 15 ? 4 : 3;
  if (securityCode.length !== digits) refuse(`The security code of this card has ${digits} digits.`);
  const expiry = `20${fields.expiry.slice(-2)}-${String(Number.parseInt(fields.expiry, 10)).padStart(2, '0')}`;
  if (hasExpired(expiry, today)) refuse('That card has expired.');
  return { brand: BRANDS[number.charAt(0)] ?? 'Meridia', last4: number.slice(-4), expiry };
}

/** A valid number for a goal to dictate, in groups of four. It starts as payment providers' test cards do. */
export function cardNumber(random: Random): string {
  const start = `${random.pick(['400000000000', '555555555555'])}${random.int(100, 999)}`;
  const check = [...'0123456789'].find((digit) => passesLuhn(start + digit));
  return `${start}${check}`.replace(/\d{4}(?!$)/g, '$& ');
}
