import type { Invariants } from '../kit/index.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'a post has a flair of its community': ({ posts, communities }) =>
    posts.every(({ communityId, flair }) => communities.find(({ id }) => id === communityId)?.flairs.includes(flair)),
  'every comment is on a post': ({ comments, posts }) =>
    comments.every(({ postId }) => posts.some(({ id }) => id === postId)),
  'a closed community has not let the user join or post': ({ me, communities, posts }) =>
    communities
      .filter(({ closed }) => closed)
      .every(({ id, joined }) => !joined && !posts.some((post) => post.author === me && post.communityId === id)),
};
