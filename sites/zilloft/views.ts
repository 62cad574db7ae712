import { daysBetween, type Paged, required } from '../kit/index.ts';
import { descriptionOf } from './description.ts';
import type { Agent, Feature, Home, HomeType, Message, Room, School, State, Tour } from './model.ts';
import { ROOMS } from './pictures/index.ts';
import { addressOf, agentOf, cityOf } from './search.ts';

export interface Card
  extends Pick<Home, 'id' | 'type' | 'isPending' | 'priceCents' | 'beds' | 'baths' | 'sqft' | 'neighborhood'> {
  address: string;
  isNew: boolean;
  isReduced: boolean;
  isSaved: boolean;
}

export interface HomeView extends Card, Pick<Home, 'cityId' | 'hoaCents' | 'yearBuilt' | 'features' | 'history'> {
  cityName: string;
  daysListed: number;
  rooms: readonly Room[];
  description: string[];
  schools: School[];
  agent: Agent;
}

export interface FrontView {
  cities: { id: string; name: string; count: number; coverId: string }[];
  newest: Card[];
  recent: Card[];
}

export interface ResultsView extends Paged<Card> {
  cityName: string;
  neighborhoods: string[];
  choices: { types: readonly HomeType[]; features: readonly Feature[] };
}

export interface Suggestion {
  label: string;
  kind: 'City' | 'Neighborhood' | 'Address';
  path: string;
}

export interface TimeView {
  time: string;
  isFree: boolean;
}

export type TourView = Tour & { address: string; agentName: string };
export type MessageView = Message & { address: string; agentName: string };

export function cardOf(state: State, home: Home, today: string): Card {
  const { id, type, isPending, priceCents, beds, baths, sqft, neighborhood } = home;
  return {
    ...{ id, type, isPending, priceCents, beds, baths, sqft, neighborhood },
    address: addressOf(state, home),
    isNew: daysBetween(home.listedOn, today) <= 7,
    isReduced: home.history.some(({ event }) => event === 'Price change'),
    isSaved: state.saved.some((saved) => saved.id === id),
  };
}

export function schoolsOf(state: State, home: Home): School[] {
  const { neighborhoods } = cityOf(state, home.cityId);
  return required(
    neighborhoods.find(({ name }) => name === home.neighborhood),
    'a neighborhood',
  ).schools;
}

export function homeView(state: State, home: Home, today: string): HomeView {
  const { cityId, hoaCents, yearBuilt, features, history } = home;
  return {
    ...cardOf(state, home, today),
    ...{ cityId, hoaCents, yearBuilt, features, history },
    cityName: cityOf(state, cityId).name,
    daysListed: daysBetween(home.listedOn, today),
    rooms: ROOMS,
    description: descriptionOf(home),
    schools: schoolsOf(state, home),
    agent: agentOf(state, home),
  };
}

/** What a tour or a message shows of its home. */
export function headingOf(state: State, home: Home): { address: string; agentName: string } {
  return { address: addressOf(state, home), agentName: agentOf(state, home).name };
}
