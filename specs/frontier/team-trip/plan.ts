import { airportPairs } from '../../../sites/fly-unified/airports.ts';
import { risen } from '../../../sites/fly-unified/fares.ts';
import type { FareRise, Flight, Offer } from '../../../sites/fly-unified/model.ts';
import { addDays, minutesOf, sum } from '../../../sites/kit/index.ts';
import type { Dates, Listing } from '../../../sites/staybnb/model.ts';
import { totalOf } from '../../../sites/staybnb/pricing.ts';
import type { Airline } from '../travel/airline.ts';
import type { Lodging } from '../travel/lodging.ts';
import type { Town } from '../travel/towns.ts';

const MARGIN_MINUTES = 120;
export const STARTS = '14:00';
export const ENDS = '11:30';

/** Airports or cities, by their codes. */
export interface Route {
  from: string;
  home: string;
  /** Cannot be away on the evening before. */
  isBusy: boolean;
}

export interface Plan {
  dates: Dates;
  /** For each route, out and back. */
  flights: [Offer, Offer][];
  listing: Listing;
  /** Fares and the stay. Bags cost the same in every plan. */
  dollars: number;
}

export const cheapest = (offers: Offer[]): Offer | undefined =>
  offers.toSorted((a, b) => a.cents.light - b.cents.light)[0];

/** A meeting from the afternoon of one day to the morning of the next, and the ways to get there. */
export class Meeting {
  readonly airline: Airline;
  readonly town: Town;
  readonly eve: string;
  readonly first: string;
  readonly last: string;
  readonly morrow: string;

  constructor(airline: Airline, town: Town, first: string) {
    this.airline = airline;
    this.town = town;
    this.first = first;
    [this.eve, this.last, this.morrow] = [addDays(first, -1), addDays(first, 1), addDays(first, 2)];
  }

  #daytime(from: string, to: string, days: string[]): Offer[] {
    return airportPairs({ from, to })
      .flatMap((pair) => days.flatMap((day) => this.airline.nonstops(pair.from, pair.to, day)))
      .filter(({ flight: { departs, arrives } }) => arrives.day === departs.day);
  }

  waysOut({ from, isBusy }: Route, earliest = this.eve): Offer[] {
    const isInTime = ({ arrives }: Flight): boolean =>
      arrives.day < this.first || minutesOf(arrives.time) + MARGIN_MINUTES <= minutesOf(STARTS);
    const days = isBusy || earliest === this.first ? [this.first] : [this.eve, this.first];
    return this.#daytime(from, this.town.code, days).filter(({ flight }) => isInTime(flight));
  }

  waysBack({ home }: Route, latest = this.morrow): Offer[] {
    const isAfter = ({ departs }: Flight): boolean =>
      departs.day > this.last || minutesOf(departs.time) >= minutesOf(ENDS) + MARGIN_MINUTES;
    return this.#daytime(this.town.code, home, [...new Set([this.last, latest])]).filter(({ flight }) =>
      isAfter(flight),
    );
  }

  /** The best plan for each choice of nights and of a place, cheapest first. */
  plans(routes: Route[], lodging: Lodging, listings: Listing[], rises: FareRise[]): Plan[] {
    const best = (offers: Offer[]): Offer => {
      const offer = cheapest(offers.map((one) => risen(one, rises)));
      if (!offer) throw new Error('This world lacks a flight that fits the meeting.');
      return offer;
    };
    const windows = [this.eve, this.first].flatMap((checkin) =>
      [this.last, this.morrow].map((checkout) => ({ checkin, checkout })),
    );
    return windows
      .flatMap((dates) => {
        const flights = routes.map((route): [Offer, Offer] => [
          best(this.waysOut(route, dates.checkin)),
          best(this.waysBack(route, dates.checkout)),
        ]);
        const fares = sum(flights.flat().map(({ cents }) => cents.light / 100));
        return listings.map((listing) => ({
          dates,
          flights,
          listing,
          dollars: fares + totalOf(lodging.state, listing, dates),
        }));
      })
      .sort((a, b) => a.dollars - b.dollars);
  }
}
