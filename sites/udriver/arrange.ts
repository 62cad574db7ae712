import { Random } from '../kit/index.ts';
import { BLOCK } from './city.ts';
import type { Place, State } from './model.ts';
import { slugOf } from './places.ts';

type NewPlace = Pick<Place, 'name' | 'address'> & Partial<Omit<Place, 'id'>>;

/** Adds a place that riders can search for. Without `x` and `y`, its name and address decide where it lies downtown. */
export function addPlace(state: State, details: NewPlace): Place {
  const id = slugOf(`${details.name} ${details.address}`);
  const known = state.places.find((place) => place.id === id);
  if (known) return known;
  const random = new Random(0, id);
  const [x, y] = [random.int(28, 42) * BLOCK, random.int(11, 22) * BLOCK];
  const place: Place = { id, kind: 'address', category: 'Address', x, y, ...details };
  state.places.push(place);
  return place;
}

/** From now on every page and call demands the user's email, and then the code that is sent to it. */
export function signOut(state: State): void {
  state.session = { signedIn: false, challenge: null };
}
