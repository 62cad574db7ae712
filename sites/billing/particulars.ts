import type { Random } from '../kit/index.ts';

export const TRADES = [
  'Bakery',
  'Books',
  'Clinic',
  'Coffee',
  'Cycles',
  'Dental',
  'Fitness',
  'Florist',
  'Hotel',
  'Vets',
];
export const CITIES = ['Austin', 'Boise', 'Chicago', 'Denver', 'Madison', 'Portland', 'Raleigh', 'Tucson'];
export const NOTES = [
  'Wants the purchase order number on every invoice.',
  'Opening a second site in the autumn. Ask about seats then.',
  'Their bookkeeper works Tuesdays and Thursdays only.',
  'Came over from spreadsheets, and is happy to be a reference.',
  'Prefers email. Do not phone during the lunch rush.',
  '',
];
export const DECLINES = ['Insufficient funds', 'The bank did not respond', 'Declined by the issuer'];
const ID_LETTERS = [...'abcdefghjkmnpqrstuvwxyz23456789'];

export function idMaker(random: Random): (prefix: string) => string {
  return (prefix) => `${prefix}_${random.sample(ID_LETTERS, 8).join('')}`;
}
