import { type Phrase, say, type User } from '../../fixtures/index.ts';
import { cardNumber, type Random } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';

export interface NewCard {
  number: string;
  /** MM/YY */
  expiry: string;
  securityCode: string;
  zip: string;
}

export function drawCard(random: Random): NewCard {
  return {
    number: cardNumber(random),
    expiry: `${String(random.int(1, 12)).padStart(2, '0')}/${random.int(28, 32)}`,
    securityCode: String(random.int(100, 998)),
    zip: String(random.int(10_001, 98_999)),
  };
}

export const cardDetails = ({ number, expiry, securityCode, zip }: NewCard): Phrase =>
  say`${number} (expires ${expiry}, security code ${securityCode}, billing ZIP ${zip})`;

/** As a site keeps it: YYYY-MM. */
export const expiryOf = ({ expiry }: NewCard): string => `20${expiry.slice(3)}-${expiry.slice(0, 2)}`;

/** Fills in the open form, and saves it. */
export async function enterCard(user: User, { number, expiry, securityCode, zip }: NewCard): Promise<void> {
  const fields = { 'Card number': number, Expiry: expiry, 'Security code': securityCode, 'Billing ZIP': zip };
  for (const [label, text] of Object.entries(fields)) await user.fill(user.getByLabel(label), text);
  await user.click(button(user, 'Save card'));
}
