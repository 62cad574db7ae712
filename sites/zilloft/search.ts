import { found } from '../kit/index.ts';
import type { Agent, City, Home, Search, State } from './model.ts';

export const homeOf = (state: State, id: string): Home => found(state.homes, id, 'We could not find that home.');
export const cityOf = (state: State, id: string): City => found(state.cities, id, 'We do not cover that city yet.');
export const agentOf = (state: State, home: Home): Agent =>
  found(state.agents, home.agentId, 'This home has no agent.');
export const addressOf = (state: State, home: Home): string => `${home.street}, ${cityOf(state, home.cityId).name}`;

const RANK: Record<Search['sort'], (home: Home) => number> = {
  newest: (home) => -Date.parse(home.listedOn),
  cheapest: (home) => home.priceCents,
  dearest: (home) => -home.priceCents,
  largest: (home) => -home.sqft,
  perSqft: (home) => home.priceCents / home.sqft,
};

export function findHomes(state: State, cityId: string, search: Search): Home[] {
  const { minPrice = 0, maxPrice = Infinity, beds = 0, baths = 0, maxHoa = Infinity, types, features } = search;
  const [west = 0, north = 0, east = 100, south = 100] = search.area;
  const rank = RANK[search.sort];
  return state.homes
    .filter((home) => home.cityId === cityId && !(search.hidePending && home.isPending))
    .filter(({ neighborhood }) => !search.neighborhood || neighborhood === search.neighborhood)
    .filter(({ x, y }) => west <= x && x <= east && north <= y && y <= south)
    .filter(({ priceCents }) => minPrice * 100 <= priceCents && priceCents <= maxPrice * 100)
    .filter((home) => home.beds >= beds && home.baths >= baths && home.hoaCents <= maxHoa * 100)
    .filter((home) => types.length === 0 || types.includes(home.type))
    .filter((home) => features.every((feature) => home.features.includes(feature)))
    .sort((a, b) => rank(a) - rank(b));
}
