import { defineCreation, expect, type Phrase, say, type User, type World } from '../../../fixtures/index.ts';
import { airportPairs, placeWith } from '../../../sites/fly-unified/airports.ts';
import { flyUnified } from '../../../sites/fly-unified/index.ts';
import type { Events, Offer, State, Traveler } from '../../../sites/fly-unified/model.ts';
import { identityOf } from '../../../sites/fly-unified/rules.ts';
import { fullName } from '../../../sites/fly-unified/trips.ts';
import { addDays, type Random, required } from '../../../sites/kit/index.ts';
import {
  airportName,
  button,
  chooseDay,
  chooseFare,
  chooseSavedTraveler,
  continueTo,
  filterBy,
  firstResult,
  longDay,
  pay,
  sortBy,
} from '../../fly-unified/steps.ts';
import { economyOffers, nonstops } from '../../fly-unified/world.ts';

type Context = World<State, Events>;

export interface Stage {
  from: string;
  to: string;
  day: string;
}

interface Order {
  stages: Stage[];
  choice: keyof typeof CHOICES;
  fare: keyof typeof FARES;
  party: Traveler[];
  card: string;
}

const CHOICES = {
  cheapest: { sort: 'Lowest price', rank: ({ cents }: Offer) => cents.light },
  earliest: { sort: 'Earliest departure', rank: ({ flight }: Offer) => Number(flight.departs.time.replace(':', '')) },
  latest: { sort: 'Latest departure', rank: ({ flight }: Offer) => -Number(flight.departs.time.replace(':', '')) },
} as const;
const FARES = {
  Light: [say`the Light fare`, say`the lowest fare`],
  Standard: [
    say`the Standard fare`,
    say`the lowest fare that includes a checked bag`,
    say`the lowest fare that allows changes`,
  ],
  Flex: [say`the Flex fare`, say`the fare that is refunded in full`],
};
const CITIES = ['NYC', 'CHI', 'WAS'];
const AIRPORTS = ['BOS', 'SEA', 'MIA', 'ATL', 'LAX', 'AUS', 'BNA', 'SLC', 'YYZ', 'MSY', 'SAN', 'YVR'];

export const placeName = (code: string): string =>
  CITIES.includes(code) ? `any ${placeWith(code).city} airport` : airportName(code);
const isChild = ({ id }: Traveler): boolean => id === 'traveler-4';
const fromTo = ({ from, to, day }: Stage): Phrase =>
  say`from ${placeName(from)} to ${placeName(to)} on ${longDay(day)}`;

/** Nothing where there is no nonstop, or two tie. */
function chosen(state: State, stage: Stage, choice: Order['choice']): Offer | undefined {
  const { rank } = CHOICES[choice];
  const offers = airportPairs(stage).flatMap(({ from, to }) => nonstops(economyOffers(state, from, to, stage.day)));
  const [best, next] = offers.sort((a, b) => rank(a) - rank(b));
  return best && next && rank(best) !== rank(next) ? best : undefined;
}

export function drawStages(count: number, { today, random }: Pick<Context, 'today'> & { random: Random }): Stage[] {
  const places = random.sample([...CITIES, ...CITIES, ...AIRPORTS], count + 1);
  const first = random.int(6, 24);
  return places
    .slice(1)
    .map((to, index) => ({ from: places[index] ?? '', to, day: addDays(today, first + index * 4) }));
}

export async function searchFor(user: User, stages: Stage[], party: Traveler[] = []): Promise<void> {
  await user.click(user.getByRole('radio', { name: stages.length > 1 ? 'Multi-city' : 'One way' }));
  for (const traveler of party.slice(1))
    await user.click(button(user, isChild(traveler) ? 'Add child' : 'Add traveler'));
  for (const [index, { from, to, day }] of stages.entries()) {
    await user.fill(user.getByRole('combobox', { name: 'From', exact: true }).nth(index), from);
    await user.fill(user.getByRole('combobox', { name: 'To', exact: true }).nth(index), to);
    await user.click(button(user, /^Depart/).nth(index));
    await chooseDay(user, day);
  }
  await user.click(button(user, 'Search flights'));
}

function booking(done: string, flights: number) {
  return defineCreation(flyUnified, {
    done,
    values(context): (Order & { fareWords: Phrase }) | undefined {
      const { state, random } = context;
      const [me, ...others] = state.travelers;
      const fare = random.pick(['Light', 'Standard', 'Flex'] as const);
      const companions = random.pick([[], others.filter(isChild), random.sample(others, 1)]);
      const order = {
        stages: drawStages(flights, context),
        choice: random.pick(['cheapest', 'cheapest', 'earliest', 'latest'] as const),
        fare,
        fareWords: random.pick(FARES[fare]),
        party: [required(me, 'an account holder'), ...companions],
        card: random.pick(state.cards.slice(0, 3)).label,
      };
      return order.stages.every((stage) => chosen(state, stage, order.choice)) ? order : undefined;
    },
    says({
      values: {
        stages,
        choice,
        fareWords,
        party: [, companion],
        card,
      },
    }) {
      const other =
        companion &&
        (isChild(companion) ? say`${fullName(companion)} (at the child's fare)` : say`${fullName(companion)}`);
      const who = other ? say`me and ${other}` : say`me`;
      const route = stages.map(fromTo).reduce((first, second) => say`${first}, and then ${second}`);
      const terms = say`in economy on ${fareWords}, with no paid extras, and pay with my "${card}" card`;
      return flights === 1
        ? [
            say`book ${who} one way ${route}: take the ${choice} nonstop, ${terms}`,
            say`get ${who} on the ${choice} nonstop ${route}, one way, ${terms}`,
          ]
        : [
            say`make one booking for ${who} ${route}: take the ${choice} nonstop each time, ${terms}`,
            say`book ${who} a multi-city trip ${route}, on each day's ${choice} nonstop, ${terms}`,
          ];
    },
    async play(user, { values: { stages, choice, fare, party, card } }) {
      await searchFor(user, stages, party);
      await filterBy(user, 'Nonstop only');
      await sortBy(user, CHOICES[choice].sort);
      for (const _ of stages) await chooseFare(user, firstResult(user), fare);
      for (const [place, traveler] of party.entries()) await chooseSavedTraveler(user, fullName(traveler), place + 1);
      await continueTo(user, 'seats', 'bags', 'payment');
      await pay(user, card);
    },
    check({ state, values: { stages, choice, fare, party, card }, added, setting }) {
      const wanted = stages.map((stage) => chosen(state, stage, choice)?.flight.id);
      const trip = added('trips').find(({ legs }) => legs.map(({ flight }) => flight.id).join() === wanted.join());
      expect(trip).toMatchObject({ status: 'confirmed', cabin: 'economy', card: { label: card } });
      expect([trip?.email.toLowerCase(), trip?.infants]).toEqual([setting.user.email, undefined]);
      expect(trip?.passengers.map((one) => `${identityOf(one)} ${one.isChild ?? false}`).sort()).toEqual(
        party.map((one) => `${identityOf(one)} ${isChild(one)}`).sort(),
      );
      for (const leg of trip?.legs ?? [])
        expect([leg.fare, leg.seats.some((seat) => seat?.cents), leg.extraBags.some(Boolean)]).toEqual([
          fare.toLowerCase(),
          false,
          false,
        ]);
    },
    mayChange: () => ({ trips: { add: 1 } }),
    misses: {
      'takes another fare': ({ values }) => ({
        ...values,
        fare: values.fare === 'Flex' ? ('Standard' as const) : ('Flex' as const),
      }),
    },
  });
}

export const bookOneWay = booking('the flight is booked', 1);
export const bookMultiCity = booking('the multi-city trip is booked', 2);
