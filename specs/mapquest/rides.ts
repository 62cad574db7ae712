import { required } from '../../sites/kit/index.ts';
import type { Mode, Place, State } from '../../sites/mapquest/model.ts';
import { planRoutes } from '../../sites/mapquest/planner.ts';
import { neighbourhoods } from './places.ts';

interface Rides {
  origin: Place;
  destinations: Place[];
  minutesTo(place: Place, mode: Mode): number;
}

/** Each landmark with the places to which cycling, driving and walking take three different times, if it has any. */
export function ridesFromLandmarks(state: State, categories: string[], minBikeMinutes = 0): Rides[] {
  return neighbourhoods(state).flatMap(({ landmark: origin }) => {
    const minutesTo = (place: Place, mode: Mode): number =>
      required(planRoutes(state.traffic, origin, place, mode)[0], 'a route').minutes;
    const destinations = state.places.filter(
      (place) =>
        categories.includes(place.category) &&
        minutesTo(place, 'bike') >= minBikeMinutes &&
        new Set([minutesTo(place, 'bike'), minutesTo(place, 'drive'), minutesTo(place, 'walk')]).size === 3,
    );
    return destinations.length > 0 ? { origin, destinations, minutesTo } : [];
  });
}
