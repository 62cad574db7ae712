import type { City, Home, Loan } from './model.ts';

const INSURANCE_RATE = 0.0035;
const MORTGAGE_INSURANCE_RATE = 0.006;

export interface Payment {
  downCents: number;
  loanCents: number;
  parts: { label: string; cents: number }[];
  totalCents: number;
}

/** A month's cost. Each part is rounded to the dollar, so that the parts add up to the total shown. */
export function paymentFor(home: Home, city: City, { down, rate, years }: Loan): Payment {
  const downCents = Math.round((home.priceCents * down) / 100);
  const loanCents = home.priceCents - downCents;
  const months = years * 12;
  const monthlyRate = rate / 1200;
  const growth = 1 - (1 + monthlyRate) ** -months;
  const parts = Object.entries({
    'Principal and interest': growth === 0 ? loanCents / months : (loanCents * monthlyRate) / growth,
    'Property tax': (home.priceCents * city.taxRate) / 12,
    'Home insurance': (home.priceCents * INSURANCE_RATE) / 12,
    'Mortgage insurance': down < 20 ? (loanCents * MORTGAGE_INSURANCE_RATE) / 12 : 0,
    'HOA fee': home.hoaCents,
  }).map(([label, cents]) => ({ label, cents: Math.round(cents / 100) * 100 }));
  return { downCents, loanCents, parts, totalCents: parts.reduce((sum, { cents }) => sum + cents, 0) };
}
