import { addDays, daysBetween } from '../../kit/common/dates.ts';
import { MAX_FLIGHTS } from './terms.ts';

export interface Stage {
  from: string;
  to: string;
  date: string;
}

/** The flights that a search asks for. An address holds a return as `back`, and further cities as `then`. */
export interface Journey {
  kind: 'Round trip' | 'One way' | 'Multi-city';
  stages: Stage[];
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

export function journeyIn(params: URLSearchParams): Journey {
  const { from = '', to = '', depart = '', back, then } = Object.fromEntries(params);
  const first = { from, to, date: depart };
  if (back) return { kind: 'Round trip', stages: [first, { from: to, to: from, date: back }] };
  if (!then) return { kind: 'One way', stages: [first] };
  const later = then.split(',').map((stage) => stage.split('_'));
  return {
    kind: 'Multi-city',
    stages: [first, ...later.map(([from = '', to = '', date = '']) => ({ from, to, date }))].slice(0, MAX_FLIGHTS),
  };
}

export function addressOf({ kind, stages: [first, ...later] }: Journey): Record<string, string> {
  const rest: [string, string] =
    kind === 'Round trip'
      ? ['back', later[0]?.date ?? '']
      : ['then', later.map(({ from, to, date }) => `${from}_${to}_${date}`).join()];
  return { from: first?.from ?? '', to: first?.to ?? '', depart: first?.date ?? '', [rest[0]]: rest[1] };
}

/** Moves one flight. If it passes the next one's day, those after it move by as many days. */
export function withDay(stages: Stage[], index: number, day: string, lastDay: string): Stage[] {
  const [own, next] = [stages[index], stages[index + 1]];
  const shift = own && next && day > next.date ? daysBetween(own.date, day) : 0;
  return stages.map((stage, place) => {
    if (place === index) return { ...stage, date: day };
    if (place < index || !shift || !isDay(stage.date)) return stage;
    const moved = addDays(stage.date, shift);
    return { ...stage, date: moved > lastDay ? lastDay : moved };
  });
}
