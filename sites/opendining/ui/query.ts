import { useSearchParams } from 'wouter';
import { formatDay } from '../../kit/common/dates.ts';
import { pageData, setup } from '../../kit/ui/setup.ts';
import type { Sitting } from '../model.ts';
import type { Shell } from '../pages.ts';

export const shell = pageData<Shell>();
export const TONIGHT: Sitting = { day: setup.today, time: '19:00', party: 2 };

type Values = Record<string, string | number>;

export function queryOf(values: Values): string {
  const entries = Object.entries(values).filter(([, value]) => value !== '');
  return new URLSearchParams(entries.map(([key, value]) => [key, String(value)])).toString();
}

interface Query {
  values: Record<string, string>;
  sitting: Sitting;
  update(changes: Values): void;
}

/** The address holds the date, time, party and filters, so that reload and Back keep them. */
export function useQuery(): Query {
  const [params, setParams] = useSearchParams();
  const values = Object.fromEntries(params);
  const { day = '', time = '' } = values;
  return {
    values,
    sitting: {
      day: /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) ? day : TONIGHT.day,
      time: /^\d\d:\d\d$/.test(time) ? time : TONIGHT.time,
      party: Number(values.party) || TONIGHT.party,
    },
    update: (changes) => setParams(queryOf({ ...values, page: '', ...changes })),
  };
}

export function shortDay(day: string): string {
  return formatDay(day, { weekday: 'short', month: 'short', day: 'numeric' });
}

export function longDay(day: string): string {
  return formatDay(day, { dateStyle: 'full' });
}

export function partyLabel(party: number): string {
  return party === 1 ? '1 person' : `${party} people`;
}
