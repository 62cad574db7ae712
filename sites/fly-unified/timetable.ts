import { remembered } from '../kit/common/remembered.ts';
import { instantAt, Random, required } from '../kit/index.ts';
import { AIRPORTS, type Airport, airportWith, kilometers } from './airports.ts';
import { CARRIERS } from './carriers.ts';
import type { Carrier, Flight, Moment, Segment } from './model.ts';

const DEPARTURES_A_DAY = 14;
const SAME_AREA_KM = 150;
const REGIONAL_RANGE_KM = 4400;
const LONG_HAUL_RANGE_KM = 13_600;
const MINUTE_MS = 60_000;

/** A departure that runs every day. */
export interface Service {
  slot: number;
  carrier: Carrier;
  /** After local midnight. */
  leavesAt: number;
  hops: { from: Airport; to: Airport; number: number; minutes: number; layoverMinutes: number }[];
  minutes: number;
}

export function isServed(from: string, to: string): boolean {
  return kilometers(airportWith(from), airportWith(to)) > SAME_AREA_KM;
}

/** A route's services in the recommended order: few stops, a short journey and a good airline, whatever the price. */
export function servicesOf(timetable: number, fromCode: string, toCode: string): Service[] {
  if (!isServed(fromCode, toCode)) return [];
  const [from, to] = [airportWith(fromCode), airportWith(toCode)];
  const random = new Random(timetable, `services ${fromCode} ${toCode}`);
  const carriers = random.shuffle(CARRIERS);
  // Two nonstops leave before noon and three after it, and none is the day's first or last departure.
  const nonstopSlots = canFly(from, to) ? [1, random.int(3, 4), random.int(7, 8), random.int(9, 10), 12] : [];
  const connections = connectionsOn(`${fromCode} ${toCode}`);

  const services = Array.from({ length: DEPARTURES_A_DAY }, (_, slot): Service => {
    const path = [from, ...(nonstopSlots.includes(slot) ? [] : random.pick(connections)), to];
    const hops = path.slice(1).map((end, index) => {
      const start = required(path[index], 'an airport');
      return {
        from: start,
        to: end,
        number: random.int(100, 2899),
        minutes: 5 * (Math.round(kilometers(start, end) / 71) + random.int(7, 10)),
        layoverMinutes: end === to ? 0 : 5 * random.int(11, 44),
      };
    });
    return {
      slot,
      carrier: required(carriers[slot % carriers.length], 'a carrier'),
      leavesAt: 330 + slot * 70 + 5 * random.int(0, 11),
      hops,
      minutes: hops.reduce((sum, hop) => sum + hop.minutes + hop.layoverMinutes, 0),
    };
  });
  const burden = ({ minutes, carrier }: Service): number => minutes - carrier.rating * 60;
  return services.sort((a, b) => a.hops.length - b.hops.length || burden(a) - burden(b));
}

export function flightOf({ slot, carrier, leavesAt, hops, minutes }: Service, day: string): Flight {
  const origin = required(hops[0], 'a first hop').from;
  let instant = Date.parse(day) + leavesAt * MINUTE_MS - offsetMs(origin, day);
  const segments = hops.map(({ from, to, number, ...durations }): Segment => {
    const departs = momentAt(from, instant, day);
    const arrives = momentAt(to, instant + durations.minutes * MINUTE_MS, day);
    instant += (durations.minutes + durations.layoverMinutes) * MINUTE_MS;
    return { number: `${carrier.name.split(' ')[0]} ${number}`, departs, arrives, ...durations };
  });
  const { departs } = required(segments[0], 'a first segment');
  const { arrives } = required(segments.at(-1), 'a last segment');
  const id = [departs.place.code, arrives.place.code, day, slot].join('_');
  return { id, carrier, departs, arrives, minutes, stops: hops.length - 1, segments };
}

function canFly(from: Airport, to: Airport): boolean {
  const distance = kilometers(from, to);
  const isRegional = from.role === 'regional' || to.role === 'regional';
  return distance > SAME_AREA_KM && distance < (isRegional ? REGIONAL_RANGE_KM : LONG_HAUL_RANGE_KM);
}

const connectionsOn = remembered((route: string) =>
  connectionsOf(airportWith(route.slice(0, 3)), airportWith(route.slice(4))),
);

/** The ways through one hub with the least detour; on a long route, through two as well. */
function connectionsOf(from: Airport, to: Airport): Airport[][] {
  const hubs = AIRPORTS.filter(
    (hub) => hub.role === 'hub' && kilometers(from, hub) > SAME_AREA_KM && kilometers(hub, to) > SAME_AREA_KM,
  );
  const shortest = (ways: Airport[][], count: number): Airport[][] =>
    ways
      .map((way) => ({ way, length: lengthOf([from, ...way, to]) }))
      .filter(({ length }) => Number.isFinite(length))
      .sort((a, b) => a.length - b.length)
      .slice(0, count)
      .map(({ way }) => way);

  const single = shortest(
    hubs.map((hub) => [hub]),
    5,
  );
  if (single.length > 0 && kilometers(from, to) < 7000) return single;
  const double = hubs.flatMap((first) => hubs.map((second) => [first, second]));
  return [...single, ...shortest(double, 2)];
}

/** Infinite where a hop cannot be flown. */
function lengthOf([from, to, ...rest]: Airport[]): number {
  if (!from || !to) return 0;
  return canFly(from, to) ? kilometers(from, to) + lengthOf([to, ...rest]) : Number.POSITIVE_INFINITY;
}

// Asking Intl for every time on a page of results would be slow.
const offsets = new Map<string, number>();

function offsetMs({ timeZone }: Airport, day: string): number {
  const key = `${timeZone} ${day}`;
  const offset = offsets.get(key) ?? Date.parse(`${day}T12:00Z`) - instantAt(day, '12:00', timeZone);
  offsets.set(key, offset);
  return offset;
}

export function instantOf({ place, day, time }: Moment): number {
  return Date.parse(`${day}T${time}Z`) - offsetMs(airportWith(place.code), day);
}

function momentAt(airport: Airport, instant: number, day: string): Moment {
  const shown = new Date(instant + offsetMs(airport, day)).toISOString();
  return { place: airport.place, day: shown.slice(0, 10), time: shown.slice(11, 16) };
}
