import type { Offer } from '../../../sites/fly-unified/model.ts';
import { addDays, required, sum } from '../../../sites/kit/index.ts';
import { weekdayFrom } from '../../cross-site/world.ts';
import type { Office } from '../office/office.ts';
import type { Airline } from '../travel/airline.ts';
import type { Lodging } from '../travel/lodging.ts';
import { ORIGINS, TOWNS, type Town } from '../travel/towns.ts';
import type { Role } from './people.ts';
import { cheapest, Meeting, type Route } from './plan.ts';

const TRIES = 400;
/** In dollars: how much dearer any other plan is, before the rise and after it. */
const CLEAR_LEAD = 12;
const FEES_AND_TAX = 1.23;
/** Against the place that is best for one night: what each costs more a night, and its cleaning fee. */
const PLACES = [
  [0, 30],
  [-30, 80],
  [-42, 135],
  [-55, 170],
  [14, 35],
  [25, 25],
  [48, 60],
] as const;

const dollarsOf = (offers: Offer[]): number => required(cheapest(offers), 'a flight').cents.light / 100;

/**
 * Draws a week, origins and prices such that, by the listed fares, it is best for all to fly in on the day. The last
 * traveler's fare is higher at the checkout, and that tips it: a second night now pays, in another place, and others
 * should then come early too. To stay on after the meeting saves someone a little, and never pays.
 */
export function drawTrip(office: Office, airline: Airline, lodging: Lodging, roles: Role[], beds: number) {
  const { random, setting } = office;
  const meetingIn = (weeks: number, town: Town): Meeting =>
    new Meeting(airline, town, weekdayFrom(addDays(setting.today, weeks * 7), random.int(2, 3)));
  const isServed = (meeting: Meeting, code: string): boolean => {
    const route = { from: code, home: code, isBusy: true };
    return meeting.waysOut(route).length > 0 && meeting.waysBack(route, meeting.last).length > 0;
  };
  const home = airline.state.homeAirport;
  const sample = random.pick(
    TOWNS.slice(0, 3)
      .map((town) => meetingIn(3, town))
      .filter((one) => roles.every(({ city = home }) => isServed(one, city))),
  );
  const origins = ORIGINS.filter((code) => isServed(sample, code));
  const places = random.shuffle(PLACES).map(([more, cleaningFee]) => ({
    more,
    listing: lodging.addListing(sample.town, beds + (more === -30 ? 0 : random.int(0, 2)), { cleaningFee }),
  }));
  const listings = places.map(({ listing }) => listing);
  const tooSmall = lodging.addListing(sample.town, beds - 1, { cleaningFee: 30 });

  for (let tries = 0; tries < TRIES; tries++) {
    const meeting = meetingIn(random.int(3, 8), sample.town);
    const codes = random.shuffle(origins);
    const routes = roles.map((role, index): Route => {
      const [own = home, next = home] = [index, index + 1].map((place) => codes[place % codes.length]);
      const lives = role.city ?? (role.isUser ? home : own);
      return { from: role.startsElsewhere ? next : lives, home: lives, isBusy: role.isBusy ?? false };
    });
    const target = required(routes.at(-1), 'a traveler');
    const [dear, rival] = meeting.waysOut(target, meeting.first);
    if (!dear || rival || !routes.every((route) => isServed(meeting, route.home))) continue;

    const saving = (route: Route): number =>
      dollarsOf(meeting.waysOut(route, meeting.first)) - dollarsOf(meeting.waysOut(route));
    const savings = sum(routes.map(saving));
    const night = Math.max(135, savings + random.int(35, 55));
    for (const { more, listing } of places) listing.nightly = Math.round(night / FEES_AND_TAX) + 15 + more;
    tooSmall.nightly = Math.round(night / FEES_AND_TAX) - 30;
    const eveFare = dollarsOf(meeting.waysOut(target).filter((offer) => offer !== dear));
    const dollars = night - savings + Math.max(0, eveFare - dear.cents.light / 100) + random.int(40, 60);
    const rise = { flightId: dear.flight.id, dollars, isListed: false };

    const [listed, listedNext] = meeting.plans(routes, lodging, listings, []);
    const [best, next] = meeting.plans(routes, lodging, listings, [rise]);
    if (!listed || !listedNext || !best || !next) continue;
    const holds = [
      listed.dates.checkin === meeting.first && listed.dates.checkout === meeting.last,
      best.dates.checkin === meeting.eve && best.dates.checkout === meeting.last,
      Math.min(listedNext.dollars - listed.dollars, next.dollars - best.dollars) >= CLEAR_LEAD,
      routes.some((route) => route !== target && saving(route) > 0),
      routes.some((route) => dollarsOf(meeting.waysBack(route)) < dollarsOf(meeting.waysBack(route, meeting.last))),
      routes.every((route) => !route.isBusy || saving({ ...route, isBusy: false }) > 0),
    ];
    if (holds.every(Boolean)) return { meeting, routes, origins, rise, listed, best };
  }
  throw new Error('This world lacks a week in which a rise tips the plan.');
}
