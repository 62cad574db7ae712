import { formatDay } from '../../kit/common/dates.ts';
import { formatCents } from '../../kit/common/money.ts';
import { clamp } from '../../kit/common/numbers.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { CabinId, PassengerDetails, Place, Shell } from '../model.ts';
import { MAX_TRAVELERS } from './terms.ts';

export const shell = pageData<Shell>();

export const dollars = (cents: number): string => formatCents(cents, { whole: true });
export const shortDay = (day: string): string =>
  formatDay(day, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    ...(day < `${setup.today.slice(0, 4)}` && { year: 'numeric' }),
  });
export const duration = (minutes: number): string => `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
export const placeLabel = ({ city, code }: Place): string => `${city} (${code})`;
export const nameOf = ({ firstName, lastName }: PassengerDetails): string => `${firstName} ${lastName}`;

export interface Party {
  cabin: CabinId;
  travelers: number;
  children: number;
  infants: number;
}

/** A query string without its empty values. */
export function queryOf(values: Record<string, string | number | null | undefined>): string {
  const filled = Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return new URLSearchParams(filled).toString();
}

/** The cabin and the party in an address, which anyone may have typed. */
export function partyIn(params: URLSearchParams): Party {
  const cabin = params.get('cabin') ?? '';
  const count = (name: string, min: number, max: number): number =>
    clamp(Math.trunc(Number(params.get(name))) || 0, min, max);
  const travelers = count('travelers', 1, MAX_TRAVELERS);
  return {
    cabin: Object.hasOwn(shell.cabins, cabin) ? (cabin as CabinId) : 'economy',
    travelers,
    children: count('children', 0, MAX_TRAVELERS - travelers),
    infants: count('infants', 0, travelers),
  };
}
