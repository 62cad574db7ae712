import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'every bookmark is of a paper': ({ bookmarks, preprints }) =>
    bookmarks.every((bookmark) => preprints.some(({ id }) => id === bookmark.id)),
  'versions are numbered in the order of their days': ({ preprints }) =>
    preprints.every(({ versions }) =>
      versions.every(({ number, day }, index) => number === index + 1 && day > (versions[index - 1]?.day ?? '')),
    ),
};
