import { addDays, type Random, required } from '../../../sites/kit/index.ts';
import { descriptionOf } from '../../../sites/zilloft/description.ts';
import type { City, Feature, Home, State } from '../../../sites/zilloft/model.ts';
import { CITIES, STREETS, SUFFIXES } from '../../../sites/zilloft/places.ts';
import { type Case, HARMLESS, POOR_SCHOOL } from './cases.ts';

export const LEAST_SCHOOL = 6;
const EXTRAS: Feature[] = ['Garage', 'Fireplace', 'Central air', 'Solar panels'];

export interface Listing extends Pick<Case, 'flaw'> {
  kind: Case;
  home: Home;
  remark: string;
}

/** The couple's first budget, in dollars. */
export const budgetIn = (city: City): number =>
  required(
    CITIES.find(({ name }) => name === city.name),
    'a market',
  ).typicalDollars;

/** Puts a house for each case in place of the city's own, in an order that tells nothing. Its flats and rows stay. */
export function plantHomes(random: Random, state: State, city: City, today: string, cases: Case[]): Listing[] {
  const local = state.homes.filter(({ cityId }) => cityId === city.id);
  const streets = random.shuffle(STREETS);
  const hasGoodSchool = ({ schools }: City['neighborhoods'][number]): boolean =>
    schools.some(({ level, rating }) => level === 'Elementary' && rating >= LEAST_SCHOOL);

  const listings = random.shuffle(cases).map((kind, index): Listing => {
    const { flaw, facts, over = -1000 * random.int(2, 45), remarks = HARMLESS } = kind;
    const area = random.pick(city.neighborhoods.filter((one) => hasGoodSchool(one) === (kind !== POOR_SCHOOL)));
    const quarter = city.neighborhoods.indexOf(area);
    const priceCents = (budgetIn(city) + over + 100 * random.int(0, 9)) * 100;
    const listedOn = addDays(today, -random.int(16, 60));
    // Two by two, their addresses differ in the last word alone.
    const pair = index >> 1;
    const home: Home = {
      ...{ id: `h${30_100 + index * 7}`, cityId: city.id, type: 'House', isPending: false, hoaCents: 0, floors: 1 },
      street: `${6104 + pair * 37} ${streets[pair % streets.length]} ${SUFFIXES[index % SUFFIXES.length]}`,
      ...{
        neighborhood: area.name,
        x: (quarter % 2) * 46 + random.int(8, 46),
        y: (quarter >> 1) * 44 + random.int(10, 46),
      },
      ...{ beds: random.pick([3, 3, 4]), baths: random.pick([2, 2.5]), sqft: random.int(1600, 2200) },
      ...{ priceCents, listedOn, history: [{ day: listedOn, event: 'Listed for sale', priceCents }] },
      ...{ yearBuilt: random.int(1952, 2008), agentId: random.pick(local).agentId, look: random.int(1, 999_999) },
      features: ['Fenced yard', ...random.sample(EXTRAS, random.int(0, 2))],
      ...structuredClone(facts),
    };
    const remark = random.pick(remarks);
    const features = home.features.filter((feature) => feature !== 'Fenced yard' || !remark.includes('fence'));
    const [lead = '', rest = ''] = descriptionOf({ ...home, features });
    home.description = [`${lead.replace('ready to move into', 'now for sale')} ${remark}`, rest];
    return { kind, flaw, home, remark };
  });
  state.homes = [
    ...state.homes.filter((home) => !local.includes(home) || home.type !== 'House'),
    ...listings.map(({ home }) => home),
  ];
  return listings;
}
