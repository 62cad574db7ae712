import type { User } from '../../../fixtures/index.ts';
import { button } from '../../../specs/finders.ts';
import {
  draftReply,
  follow,
  likeAndSubscribe,
  openResult,
  playFrom,
  scrollToComments,
  searchFor,
  setVolume,
  sortByNewest,
} from '../../../specs/vidhub/watching.ts';

export const solutions = {
  vidhub_player: async (user: User) => {
    await searchFor(user, 'machine learning tutorial');
    await openResult(user, 0);
    await playFrom(user, 0.75, 1.5);
    await likeAndSubscribe(user);
  },
  vidhub_comment: async (user: User) => {
    await follow(user, 'Understanding Transformers — Visual Guide');
    await user.click(button(user, '...more'));
    await scrollToComments(user);
    await sortByNewest(user);
    await user.click(await draftReply(user, 'Dr. Sarah Chen', 'For me it is the attention mechanism.'));
    await setVolume(user, 0.5);
  },
};
