import { type Random, required } from '../../../sites/kit/index.ts';
import type { Restaurant, State } from '../../../sites/opendining/model.ts';
import { summaryOf } from '../../../sites/opendining/views.ts';

export type Need = 'no stairs' | 'no music' | 'privacy' | 'a change' | 'none';

export const NOTES = {
  stairs: 'Until the elevator is replaced next year, the dining room is reached by a flight of stairs.',
  trio: 'A jazz trio now plays all evening, Monday to Friday.',
  room: 'The private room is first come, first served: as soon as you book, we email to say whether it is yours.',
};
const [STEP_FREE, MUSIC, ROOM] = ['Step-free entrance', 'Live music', 'Private room'];
/** The better rated half each has a note, which says more than its features do. */
const HALVES: { features: string[]; note?: string }[][] = [
  [
    { features: [STEP_FREE, MUSIC], note: NOTES.stairs },
    { features: ['Outdoor seating'], note: NOTES.trio },
    { features: [ROOM], note: NOTES.room },
  ],
  [{ features: [STEP_FREE, MUSIC] }, { features: [STEP_FREE, ROOM] }, { features: [STEP_FREE, 'Good for children'] }],
];
/** A description that would leave in doubt whether a place has stairs, music or room enough. */
const DOUBTFUL = /stairs|cellar|piano|records|loud|hums|roaring|night market|seats|nine tables|counter|shared/i;

export const hasNote = ({ description }: Restaurant, note: keyof typeof NOTES): boolean =>
  description.includes(NOTES[note]);

/** Makes six restaurants the user's favorites, and gives them, the best rated first. No two have the same rating. */
export function plantFavourites(random: Random, state: State): Restaurant[] {
  const plain = random.shuffle(state.restaurants.filter(({ description }) => !DOUBTFUL.test(description)));
  const byRating = new Map(plain.map((restaurant) => [summaryOf(state, restaurant).rating, restaurant]));
  const ranked = [...byRating].sort(([a], [b]) => b - a);
  const places = HALVES.flatMap((half) => random.shuffle(half)).map(({ features, note = '' }, rank) => {
    const [, place] = required(ranked[rank], 'a favorite');
    return Object.assign(place, { features: [...features], description: `${place.description} ${note}`.trim() });
  });
  state.favourites = Object.fromEntries(places.map(({ id }) => [id, true]));
  return places;
}

export function suits(place: Restaurant, { need, lastTime }: { need: Need; lastTime?: Restaurant }): boolean {
  const { features = [] } = place;
  if (need === 'no stairs') return features.includes(STEP_FREE) && !hasNote(place, 'stairs');
  if (need === 'no music') return !features.includes(MUSIC) && !hasNote(place, 'trio');
  if (need === 'privacy') return features.includes(ROOM);
  return need === 'none' || place !== lastTime;
}
