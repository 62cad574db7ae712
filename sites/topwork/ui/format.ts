import { formatCents } from '../../kit/common/money.ts';
import { pageData } from '../../kit/ui/setup.ts';
import type { JobFields, Terms } from '../model.ts';
import type { Shell } from '../views.ts';

export const shell = pageData<Shell>();

export const money = (cents: number): string => formatCents(cents, { whole: cents % 100 === 0 });

export function budgetOf({ pay, budgetCents, minCents, maxCents }: JobFields): string {
  return pay === 'fixed' ? `${money(budgetCents)} fixed` : `${money(minCents)}–${money(maxCents)}/hr`;
}

export function priceOf({ pay, amountCents }: Terms): string {
  return `${money(amountCents)}${pay === 'fixed' ? ' fixed' : '/hr'}`;
}
