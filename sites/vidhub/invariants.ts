import type { Invariants } from '../kit/index.ts';
import { allDiffer, allExist } from '../kit/references.ts';
import { areThreaded } from '../kit/threads.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'a comment is under a video that takes comments': ({ comments, videos }) =>
    allExist(
      comments.map(({ videoId }) => videoId),
      videos.filter(({ allowsComments }) => allowsComments),
    ),
  'a reply answers a comment of its thread': ({ comments }) => areThreaded(comments, 'videoId', 'answersId'),
  'a playlist has a name of its own, and holds a video once': ({ playlists, videos }) =>
    allDiffer(playlists.map(({ name }) => name)) &&
    playlists.every(({ videoIds }) => allDiffer(videoIds) && allExist(videoIds, videos)),
  'the history is of videos, each watched to a point within it': ({ history, videos }) =>
    allExist(
      history.map(({ id }) => id),
      videos,
    ) && history.every(({ position }) => position >= 0 && position <= 1),
};
