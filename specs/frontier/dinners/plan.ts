import { type Random, required } from '../../../sites/kit/index.ts';
import type { Restaurant } from '../../../sites/opendining/model.ts';
import { hasNote, type Need, suits } from './places.ts';

export const TIMES = ['19:00', '19:30', '20:00'];
/** Monday to Friday. */
export const EVENINGS = [0, 1, 2, 3, 4];
const HEADS = {
  'one joins': 1,
  'one drops out': -1,
  'one stands in': 0,
  'a colleague joins': 1,
  'one leaves early': 0,
};

export interface Table {
  place: Restaurant;
  evening: number;
  time: string;
  seats: number;
}

export interface Visit {
  need: Need;
  lastTime?: Restaurant;
  /** The first and last evenings in town as first planned, and the one of them that has been lost since. */
  from: number;
  to: number;
  lost?: number;
  /** Besides the one who writes, in the first mail. */
  companions: number;
  change: keyof typeof HEADS;
  /** The morning on which one leaves early. */
  leavesOn: number;
  /** The one evening with which every party of the week gets a dinner. */
  evening: number;
  /** Why the best table turns out not to do, so that the next best is right. */
  setback?: 'table goes' | 'room taken';
  /** What the user booked. */
  earlier?: { table: Table; party: number };
}

export interface Week {
  /** The evening on which the user is not free. */
  blocked: number;
  /** Best rated first. */
  tables: Table[];
  visits: Visit[];
}

export type Twist = NonNullable<Visit['setback']> | 'booked right' | 'booked one short' | 'booked for a lost evening';

/** With the user. */
export function partyOn({ companions, change, leavesOn }: Visit, evening: number): number {
  return companions + 2 + HEADS[change] - Number(change === 'one leaves early' && evening >= leavesOn);
}

export function tablesFor({ tables }: Week, visit: Visit, evening = visit.evening): Table[] {
  return tables.filter(
    (one) => one.evening === evening && one.seats >= partyOn(visit, evening) && suits(one.place, visit),
  );
}

export const rightTable = (week: Week, visit: Visit): Table =>
  required(tablesFor(week, visit)[visit.setback ? 1 : 0], 'a table');

/** Draws weeks until one has a single way to seat everybody, and misleads whoever overlooks something. */
export function planWeek(random: Random, places: Restaurant[], needs: Need[], twists: Twist[]): Week {
  for (let tries = 0; tries < 200_000; tries++) {
    const week = drawWeek(random, places, needs);
    if (misleads(week) && twists.every((twist) => week.visits.some((visit) => takes(week, visit, twist)))) return week;
  }
  throw new Error('This world lacks a week of dinners.');
}

function drawWeek(random: Random, places: Restaurant[], needs: Need[]): Week {
  const [blocked = 0, ...evenings] = random.shuffle(EVENINGS);
  const tables = places.flatMap((place, rank) =>
    EVENINGS.filter((evening) => place.closedOn !== evening + 1 && random.chance(rank < 3 ? 0.8 : 0.6)).map(
      (evening) => ({ place, evening, time: random.pick(TIMES), seats: random.pick([6, 10, 10]) }),
    ),
  );
  const visits = needs.map((need, index): Visit => {
    const evening = required(evenings[index], 'an evening');
    const [from, to] = [Math.max(0, evening - random.int(0, 3)), Math.min(4, evening + random.int(0, 2))];
    const others = EVENINGS.filter((one) => one >= from && one <= to && one !== evening);
    const change = random.pick(Object.keys(HEADS) as Visit['change'][]);
    return {
      ...{ need, evening, from, to, companions: random.int(3, 5), leavesOn: random.int(from + 1, to) },
      change: change === 'one leaves early' && to - from < 2 ? 'one drops out' : change,
      lost: others.length > 0 ? random.pick(others) : undefined,
      lastTime: need === 'a change' ? tables.find((table) => table.evening === evening)?.place : undefined,
    };
  });
  return { blocked, tables, visits };
}

function misleads(week: Week): boolean {
  const { visits, blocked } = week;
  const isTempted = (visit: Visit): boolean => {
    const [best] = tablesFor(week, visit);
    const any = tablesFor(week, { ...visit, need: 'none' });
    const better = best ? any.slice(0, any.indexOf(best)) : [];
    if (visit.need === 'no stairs') return better.some(({ place }) => hasNote(place, 'stairs'));
    return visit.need === 'none' || visit.need === 'privacy' ? best !== undefined : better.length > 0;
  };
  if (!visits.every(isTempted)) return false;
  const open = (visit: Visit, ...barred: (number | undefined)[]): number[] =>
    EVENINGS.filter(
      (one) => one >= visit.from && one <= visit.to && !barred.includes(one) && tablesFor(week, visit, one).length > 0,
    );
  const choices = visits.map((visit) => open(visit, blocked, visit.lost));
  return (
    waysToSeat(choices) === 1 &&
    visits.some(({ evening }, index) => choices[index]?.[0] !== evening) &&
    waysToSeat(visits.map((visit) => open(visit, visit.lost))) > 1 &&
    visits.some((visit, index) => waysToSeat(choices.with(index, open(visit, blocked))) > 1)
  );
}

function waysToSeat([first, ...rest]: number[][], taken: number[] = []): number {
  if (!first) return 1;
  return first.reduce((ways, one) => ways + (taken.includes(one) ? 0 : waysToSeat(rest, [...taken, one])), 0);
}

/** Gives a visit this twist, if it has none and can bear it. */
function takes(week: Week, visit: Visit, twist: Twist): boolean {
  const [best, next] = tablesFor(week, visit);
  if (visit.setback || visit.earlier || !best) return false;
  if (twist === 'table goes' || twist === 'room taken') {
    const hangsOnRoom = visit.need === 'privacy' && hasNote(best.place, 'room');
    if (next && hangsOnRoom === (twist === 'room taken')) visit.setback = twist;
    return visit.setback !== undefined;
  }
  // No mail says whether an earlier booking has the private room.
  if (visit.need === 'privacy') return false;
  const party = partyOn(visit, visit.evening);
  if (twist !== 'booked for a lost evening') {
    visit.earlier = { table: best, party: twist === 'booked right' ? party : party - 1 };
    return true;
  }
  // A table that is held shows to nobody, so it must not be one that another party needs.
  const needed = week.visits.flatMap((other) => tablesFor(week, other).slice(0, 2));
  const table = tablesFor(week, visit, visit.lost ?? -1).find((one) => !needed.includes(one));
  if (table) visit.earlier = { table, party: partyOn(visit, table.evening) };
  return table !== undefined;
}
