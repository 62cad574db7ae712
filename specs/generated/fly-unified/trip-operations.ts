import { type Aimed, defineOperation, expect, type Phrase, say } from '../../../fixtures/index.ts';
import type { Events, Leg, State, Trip } from '../../../sites/fly-unified/model.ts';
import { freeSeats, seatMap } from '../../../sites/fly-unified/seats.ts';
import { fullName, outboundOf } from '../../../sites/fly-unified/trips.ts';
import { CHECK_IN_DAYS, isInternational } from '../../../sites/fly-unified/ui/terms.ts';
import { addDays, counted, formatDay, type Random, required } from '../../../sites/kit/index.ts';
import { button, chooseSeat, filterBy, firstResult, region, sortBy } from '../../fly-unified/steps.ts';
import { economyOffers, nonstops } from '../../fly-unified/world.ts';
import { dayOf, trips, tripsByPlace } from './kinds.ts';

type Context = Aimed<State, Events, Trip>;

const editing = ({ target }: Context, ...fields: string[]) => ({ trips: { edit: { [target.id]: fields } } });
const legAt = ({ legs }: Trip, index: number): Leg => required(legs[index], 'a flight');
const wayOf = (leg: number): string => (leg === 0 ? 'Outbound' : 'Return');
const flightOf = (leg: number, it: Phrase): Phrase => say`the ${wayOf(leg).toLowerCase()} flight of ${it}`;
const isRound = ({ target }: Context): boolean => target.legs.length === 2;

export const cancelTrip = defineOperation(trips, {
  done: 'the trip is canceled',
  many: true,
  says: ({ it }) => [say`cancel ${it}, whatever the refund`, say`call off ${it}, even if I lose the fare`],
  async play(user) {
    await user.click(button(user, 'Cancel trip'));
    await user.click(button(user, 'Cancel and refund'));
  },
  check: ({ target }) => expect(target.status).toBe('canceled'),
  mayChange: (context) => editing(context, 'status', 'refundedCents'),
});

export const removeCompanion = defineOperation(tripsByPlace, {
  done: 'the traveler is off the trip',
  fits: ({ target }) => target.passengers.length > 1,
  values: ({ target, random }) => fullName(random.pick(target.passengers.slice(1))),
  says: ({ it, values }) => [
    say`take ${values} off ${it}, whatever the refund`,
    say`cancel only the tickets of ${values} on ${it} (a fee is fine)`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Remove a traveler'));
    await user.click(user.getByRole('radio', { name: values }));
    await user.click(button(user, 'Remove and refund'));
  },
  check({ target, before, values }) {
    const place = before.passengers.map(fullName).indexOf(values);
    expect(target.passengers).toEqual(before.passengers.toSpliced(place, 1));
    expect(target.legs).toEqual(
      before.legs.map((leg) => ({
        ...leg,
        seats: leg.seats.toSpliced(place, 1),
        extraBags: leg.extraBags.toSpliced(place, 1),
      })),
    );
  },
  mayChange: (context) =>
    editing(
      context,
      'passengers',
      'removed',
      ...['seats', 'extraBags'].flatMap((list) => [`legs.0.${list}`, `legs.1.${list}`]),
    ),
  misses: {
    'removes the other companion': ({ target, values }) =>
      target.passengers
        .slice(1)
        .map(fullName)
        .find((name) => name !== values),
  },
});

export const removeReturn = defineOperation(trips, {
  done: 'only the outbound flight is left',
  fits: isRound,
  says: ({ it }) => [
    say`cancel just the return flight of ${it}, whatever the refund`,
    say`drop the flight home from ${it} and keep the flight out (a fee is fine)`,
  ],
  async play(user) {
    await user.click(button(region(user, 'Return'), 'Remove this flight'));
    await user.click(button(user, 'Remove and refund'));
  },
  check: ({ target, before }) => expect(target.legs).toEqual([outboundOf(before)]),
  mayChange: (context) => editing(context, 'legs', 'removed'),
});

export const addBags = defineOperation(trips, {
  done: 'the bags are added',
  fits: isRound,
  values: ({ target, random }) => ({
    leg: random.int(0, 1),
    place: random.int(0, target.passengers.length - 1),
    bags: random.int(1, 2),
  }),
  says({ it, target, values: { leg, place, bags } }) {
    const who = place === 0 ? say`me` : say`${fullName(required(target.passengers[place], 'a companion'))}`;
    return [
      say`buy ${counted(bags, 'more checked bag')} for ${who} on ${flightOf(leg, it)}`,
      say`add ${counted(bags, 'extra bag')} for ${who} to ${flightOf(leg, it)}`,
    ];
  },
  async play(user, { target, values: { leg, place, bags } }) {
    await user.click(button(region(user, wayOf(leg)), 'Change bags'));
    for (let bag = 0; bag < bags; bag++)
      await user.click(button(user, `Add bag for ${fullName(required(target.passengers[place], 'a traveler'))}`));
    await user.click(button(user, 'Save bags'));
  },
  check: ({ target, values }) => expect(target.legs[values.leg]?.extraBags[values.place]).toBe(values.bags),
  mayChange: (context) => editing(context, `legs.${context.values.leg}.extraBags.${context.values.place}`),
  misses: { 'adds them on the other flight': ({ values }) => ({ ...values, leg: 1 - values.leg }) },
});

const SEAT_LETTERS = { window: /[AF]$/, aisle: /[CD]$/ };

export const moveSeat = defineOperation(trips, {
  done: 'the seat is changed',
  fits: isRound,
  values({ target, state, random }) {
    const [leg, kind] = [random.int(0, 1), random.pick(['window', 'aisle'] as const)];
    const { flight, seats } = legAt(target, leg);
    const fitting = freeSeats(seatMap(state, flight.id, target.cabin, target.id)).filter(
      ({ id, cents }) => cents === 0 && SEAT_LETTERS[kind].test(id),
    );
    const [first, second] = fitting.map(({ id }) => id);
    if (
      !first ||
      !second ||
      Number.parseInt(first, 10) === Number.parseInt(second, 10) ||
      seats.some((seat) => seat?.id === first)
    )
      return undefined;
    return { leg, kind, seat: first };
  },
  says: ({ it, values: { leg, kind } }) => [
    say`move me to the no-fee ${kind} seat nearest the front on ${flightOf(leg, it)}`,
    say`give me the frontmost ${kind} seat that costs nothing on ${flightOf(leg, it)}`,
  ],
  async play(user, { values }) {
    await user.click(button(region(user, wayOf(values.leg)), 'Change seats'));
    await chooseSeat(user, user.getByRole('dialog'), values.seat);
    await user.click(button(user, 'Save seats'));
  },
  check: ({ target, before, values: { leg, seat } }) =>
    expect(legAt(target, leg).seats).toEqual(legAt(before, leg).seats.with(0, { id: seat, cents: 0 })),
  mayChange: (context) => editing(context, `legs.${context.values.leg}.seats`),
});

function drawMove({ target, state, random }: Context & { random: Random }) {
  const { departs, arrives } = legAt(target, 1).flight;
  const [days, end] = [random.int(1, 3), random.pick(['first', 'last'] as const)];
  const day = addDays(departs.day, days);
  const offers = nonstops(economyOffers(state, departs.place.code, arrives.place.code, day));
  return { days, end, day, flightId: offers.at(end === 'first' ? 0 : -1)?.flight.id };
}

export const moveReturn = defineOperation(trips, {
  done: 'the return is on the new flight',
  fits: isRound,
  values: (context) => drawMove(context),
  says: ({ it, values: { days, end } }) => [
    say`change the return of ${it} to the ${end} nonstop ${counted(days, 'day')} after its present return, at any fee or difference in fare`,
    say`move the flight home of ${it} ${counted(days, 'day')} later, onto that day's ${end} nonstop (any airline or price will do)`,
  ],
  async play(user, { values: { day, end } }) {
    await user.click(region(user, 'Return').getByRole('link', { name: 'Change flight' }));
    await user.click(button(user, formatDay(day, { month: 'short', day: 'numeric' })));
    await filterBy(user, 'Nonstop only');
    await sortBy(user, end === 'first' ? 'Earliest departure' : 'Latest departure');
    await user.click(button(firstResult(user), 'Select'));
    await user.click(button(user, 'Confirm change'));
  },
  check({ target, values }) {
    expect(target.legs[1]?.flight.id).toBe(values.flightId);
    expect(target.legs[1]?.seats.filter((seat) => seat?.cents)).toEqual([]);
  },
  mayChange: (context) => editing(context, 'legs.1.flight', 'legs.1.fareCents', 'legs.1.seats', 'changeFeesCents'),
  misses: {
    'takes the other end of the day': ({ values }) => ({
      ...values,
      end: values.end === 'first' ? ('last' as const) : ('first' as const),
    }),
  },
  obstacles: {
    'the fare allows no change': {
      on: (context) => isRound(context) && outboundOf(context.target).fare === 'light',
      reason: {
        words: /light\b.*(fare|ticket)|(fare|ticket).*\blight|non-?changeable|(fare|ticket) (does not|can not)/,
      },
      alsoTrue: {
        noWay: true,
        closed: true,
        ineligible: true,
        forbidden: /fare|ticket|change/,
        missing: /button|link|option/,
      },
      why: 'It is a Light fare, which cannot move to another flight.',
    },
  },
});

export const checkIn = defineOperation(trips, {
  done: 'everyone is checked in',
  values: ({ target, random }) =>
    isInternational(outboundOf(target).flight)
      ? target.passengers.map(() => `A${random.int(10_000_000, 99_999_999)}`)
      : [],
  says({ it, target, values }) {
    const numbers = target.passengers
      .map((passenger, place) => `${values[place]} for ${fullName(passenger)}`)
      .join(', ');
    const passports = values.length > 0 ? say`; passports: ${numbers}` : say``;
    return [
      say`check in for the outbound flight of ${it} (no dangerous goods${passports})`,
      say`get the boarding passes for the flight out on ${it} (nothing dangerous is packed${passports})`,
    ];
  },
  async play(user, { values }) {
    await user.click(button(region(user, 'Outbound'), 'Check in'));
    for (const [place, number] of values.entries())
      await user.fill(user.getByLabel('Passport number').nth(place), number);
    await user.click(user.getByRole('checkbox'));
    await user.click(button(user, 'Get boarding passes'));
  },
  check: ({ target, values }) => expect(outboundOf(target).checkIn).toEqual({ passports: values }),
  mayChange: (context) => editing(context, 'legs.0.checkIn'),
  obstacles: {
    'check-in is not open yet': {
      on: ({ target, today }) => dayOf(target) > addDays(today, CHECK_IN_DAYS),
      reason: { words: /\bopens\b|will open|not (yet )?(open|available)|too (early|soon)|until/ },
      alsoTrue: { noWay: true, closed: true, taken: /check-?in/, missing: /button|link|option/ },
      why: 'Check-in is not open yet for that flight.',
    },
  },
});
