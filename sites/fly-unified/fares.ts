import { addDays, daysBetween, monthStart, Random, refuse, required, weekdayOf } from '../kit/index.ts';
import { airportPairs, airportWith, kilometers } from './airports.ts';
import type { CabinId, DayFare, FareId, FareRise, FareTerms, Offer, State } from './model.ts';
import { flightOf, isServed, type Service, servicesOf } from './timetable.ts';

export const BAG_CENTS = 4500;
export const CABINS: Record<CabinId, string> = { economy: 'Economy', premium: 'Premium economy', business: 'Business' };
export const FARES: Record<FareId, FareTerms> = {
  light: { id: 'light', name: 'Light', bags: 0, changeCents: null, cancelCents: null },
  standard: { id: 'standard', name: 'Standard', bags: 1, changeCents: 4000, cancelCents: 6500 },
  flex: { id: 'flex', name: 'Flex', bags: 2, changeCents: 0, cancelCents: 0 },
};

const CABIN_FACTORS: Record<CabinId, number> = { economy: 1, premium: 1.8, business: 3.7 };
/** From Sunday. A month's lowest fare always falls in midweek. */
const DEMAND = [1.3, 0.5, 0, 0, 0.5, 1.1, 1.1];

export interface Route {
  from: string;
  to: string;
  cabin: CabinId;
}

export function bookingWindow(today: string): { firstDay: string; lastDay: string } {
  return { firstDay: addDays(today, 1), lastDay: addDays(today, 330) };
}

export function isOnSale(day: string, today: string): boolean {
  const { firstDay, lastDay } = bookingWindow(today);
  return day >= firstDay && day <= lastDay;
}

/** The lowest fare of each day in this day's month. No two days of a month cost the same. */
export function monthFares(timetable: number, { from, to, cabin }: Route, month: string): DayFare[] {
  if (!isServed(from, to)) return [];
  const first = monthStart(month);
  const random = new Random(timetable, `month ${from} ${to} ${first}`);
  const distance = kilometers(airportWith(from), airportWith(to));
  let dollars = Math.round((58 + distance * 0.038) * (0.9 + random.float() * 0.2) * CABIN_FACTORS[cabin]);
  const step = Math.ceil(dollars / 40);
  return Array.from({ length: daysBetween(first, monthStart(first, 1)) }, (_, index) => addDays(first, index))
    .map((day) => ({ day, demand: random.float() + (DEMAND[weekdayOf(day)] ?? 0) }))
    .sort((a, b) => a.demand - b.demand)
    .map(({ day }) => {
      dollars += random.int(1, step);
      return { day, cents: dollars * 100 };
    })
    .sort((a, b) => a.day.localeCompare(b.day));
}

/** As `monthFares`, where either end may be a city with several airports. */
export function lowestFares(timetable: number, route: Route, month: string): DayFare[] {
  const [first = [], ...others] = airportPairs(route)
    .map((pair) => monthFares(timetable, { ...route, ...pair }, month))
    .filter((fares) => fares.length > 0);
  return first.map(({ day, cents }, index) => ({
    day,
    cents: Math.min(cents, ...others.map((fares) => fares[index]?.cents ?? cents)),
  }));
}

export function lowestFare(timetable: number, route: Route, day: string): DayFare | undefined {
  return lowestFares(timetable, route, day).find((fare) => fare.day === day);
}

/** A day's services with their fares, in the recommended order. No two cost the same. */
export function pricedServices(timetable: number, route: Route, day: string) {
  const services = servicesOf(timetable, route.from, route.to);
  if (services.length === 0) return [];
  const random = new Random(timetable, `day ${route.from} ${route.to} ${day}`);
  // The bargain is a slow connection, far down the list.
  const bargain = random.pick(services.slice(8));
  const others = services
    .filter((service) => service !== bargain)
    .map((service) => ({ service, appeal: random.float() - service.hops.length * 0.45 }))
    .sort((a, b) => b.appeal - a.appeal);

  let dollars = required(lowestFare(timetable, route, day), 'a lowest fare').cents / 100;
  const step = 3 + Math.ceil(dollars / 12);
  const prices = new Map<Service, number>([[bargain, dollars]]);
  for (const { service } of others) {
    dollars += random.int(3, step);
    prices.set(service, dollars);
  }
  return services.map((service) => ({ service, cents: faresFrom(required(prices.get(service), 'a price')) }));
}

export function offersOn(timetable: number, route: Route, day: string): Offer[] {
  return pricedServices(timetable, route, day).map(({ service, cents }) => ({ flight: flightOf(service, day), cents }));
}

/** The offer for a flight's id, or a refusal if it is not on sale. */
export function offerFor(timetable: number, flightId: string, cabin: CabinId, today: string): Offer {
  const [, from = '', to = '', day = ''] = /^([A-Z]{3})_([A-Z]{3})_(\d{4}-\d\d-\d\d)_\d+$/.exec(flightId) ?? [];
  const isDay = isOnSale(day, today) && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
  const offers = isDay ? offersOn(timetable, { from, to, cabin }, day) : [];
  return offers.find(({ flight }) => flight.id === flightId) ?? refuse('This flight is not on sale.', 404);
}

export function risen(offer: Offer, rises: FareRise[] = []): Offer {
  const rise = rises.find(({ flightId }) => flightId === offer.flight.id);
  return rise ? { ...offer, cents: faresFrom(offer.cents.light / 100 + rise.dollars) } : offer;
}

export const listedRises = ({ fareRises = [] }: State): FareRise[] => fareRises.filter(({ isListed }) => isListed);

export function faresFrom(dollars: number): Record<FareId, number> {
  const raised = (factor: number, extra: number): number => (Math.round(dollars * factor) + extra) * 100;
  return { light: dollars * 100, standard: raised(1.12, 38), flex: raised(1.4, 85) };
}
