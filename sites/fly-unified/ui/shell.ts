import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { clamp } from '../../kit/common/numbers.ts';
import { pageData } from '../../kit/ui/setup.ts';
import type { CabinId, PassengerDetails, Place, Shell } from '../model.ts';

export const shell = pageData<Shell>();
export const MAX_TRAVELERS = 6;

export const dollars = (cents: number): string => formatCents(cents, { whole: true });
export const shortDay = (day: string): string => formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' });
export const duration = (minutes: number): string => `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
export const placeLabel = ({ city, code }: Place): string => `${city} (${code})`;
export const nameOf = ({ firstName, lastName }: PassengerDetails): string => `${firstName} ${lastName}`;
export const legName = (index: number): string => (index === 0 ? 'Outbound' : 'Return');

/** A query string without its empty values. */
export function queryOf(values: Record<string, string | number | null | undefined>): string {
  const filled = Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return new URLSearchParams(filled).toString();
}

/** The cabin and the number of travelers in an address, which anyone may have typed. */
export function partyIn(params: URLSearchParams): { cabin: CabinId; travelers: number } {
  const cabin = params.get('cabin') ?? '';
  return {
    cabin: Object.hasOwn(shell.cabins, cabin) ? (cabin as CabinId) : 'economy',
    travelers: clamp(Math.trunc(Number(params.get('travelers'))) || 1, 1, MAX_TRAVELERS),
  };
}
