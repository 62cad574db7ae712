import { sum } from '../kit/index.ts';
import type { State } from './model.ts';

export interface BalanceEntry {
  day: string;
  text: string;
  cents: number;
}

/** What went into the gift balance and out of it, newest first. A cancelled order gives its part back. */
export function balanceEntries({ giftCards, orders }: State): BalanceEntry[] {
  const redeemed = giftCards.flatMap(({ id, cents, redeemedOn }) =>
    redeemedOn ? { day: redeemedOn, text: `Gift card ending in ${id.slice(-4)}`, cents } : [],
  );
  const spent = orders.flatMap(({ id, placedOn, status, balanceCents }) =>
    balanceCents && status !== 'Cancelled' ? { day: placedOn, text: `Order ${id}`, cents: -balanceCents } : [],
  );
  return [...spent, ...redeemed].sort((a, b) => b.day.localeCompare(a.day));
}

export const balanceOf = (state: State): number => sum(balanceEntries(state).map(({ cents }) => cents));
