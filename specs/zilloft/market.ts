import { formatTime, required } from '../../sites/kit/index.ts';
import { type Home, Search, type State, type Tour, type TourSlot } from '../../sites/zilloft/model.ts';
import { findHomes } from '../../sites/zilloft/search.ts';
import { plain } from '../typed.ts';
import { longDay } from './steps.ts';

export const PHONES = ['415-555-0142', '312-555-0167', '646-555-0153', '720-555-0171', '404-555-0158'];

export const NEW_TOURS = { add: 1 };

export const when = ({ day, time }: TourSlot): string => `${longDay(day)} at ${formatTime(time)}`;

export function asListed(state: State, cityId: string, homes: Home[]): Home[] {
  return findHomes(state, cityId, Search.parse({})).filter((home) => homes.includes(home));
}

/** The home whose address differs in its last word alone. */
export function lookAlikeOf(state: State, home: Home): Home {
  const stem = ({ street }: Home): string => street.split(' ', 2).join(' ');
  return required(
    state.homes.find((other) => other !== home && stem(other) === stem(home)),
    'a look-alike address',
  );
}

/** Call it before the attempt. The function that it returns gives the tours requested since, less cancelled ones. */
export function watchTours(state: State): () => Tour[] {
  const known = state.tours.map(({ id }) => id);
  return () => state.tours.filter(({ id, isCancelled }) => !known.includes(id) && !isCancelled);
}

export function isFor(tour: Tour, { name, email }: Pick<Tour, 'name' | 'email'>): boolean {
  return plain(tour.name) === plain(name) && tour.email.toLowerCase() === email;
}
