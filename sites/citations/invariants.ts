import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'the library holds indexed papers': ({ library, works }) =>
    library.every((entry) => works.some(({ id }) => id === entry.id)),
  'whoever is followed has a profile': ({ following, authors }) =>
    following.every((entry) => authors.some(({ id }) => id === entry.id)),
  'the years add up to the citations': ({ works }) =>
    works.every(({ yearly, citations }) => yearly.reduce((total, { count }) => total + count, 0) === citations),
  'a paper is cited by later ones alone': ({ works }) =>
    works.every(({ citedBy, day }) => citedBy.every((id) => works.some((one) => one.id === id && one.day > day))),
};
