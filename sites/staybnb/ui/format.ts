import { addDays, daysBetween, formatDay } from '../../kit/common/dates.ts';
import { counted } from '../../kit/common/words.ts';
import type { Dates, Guests } from '../model.ts';

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

function shortDay(day: string): string {
  return formatDay(day, { month: 'short', day: 'numeric' });
}

export function monthName(day: string): string {
  return formatDay(day, { month: 'long', year: 'numeric' });
}

export function dateRange({ checkin, checkout }: Dates): string {
  return `${shortDay(checkin)} – ${checkout ? formatDay(checkout) : '…'}`;
}

export function party({ adults, children, infants }: Guests): string {
  const parts = [
    counted(adults, 'adult'),
    children > 0 && counted(children, 'child', 'children'),
    infants > 0 && counted(infants, 'infant'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** A night goes by the day on which it begins, so the day of checkout is not one. */
export function nightsOf({ checkin, checkout }: Dates): string[] {
  if (!checkin || !checkout) return [];
  return Array.from({ length: daysBetween(checkin, checkout) }, (_, night) => addDays(checkin, night));
}
