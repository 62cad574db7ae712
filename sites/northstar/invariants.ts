import type { Invariants } from '../kit/index.ts';
import { allExist } from '../kit/references.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'the shortlist holds products of the catalogue': ({ shortlist, products }) =>
    allExist(
      shortlist.map(({ id }) => id),
      products,
    ),
};
