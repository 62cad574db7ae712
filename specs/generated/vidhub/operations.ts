import { defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { found } from '../../../sites/kit/index.ts';
import type { Playlist, State } from '../../../sites/vidhub/model.ts';
import { button } from '../../finders.ts';
import { dictated } from '../../messages.ts';
import { plain } from '../../typed.ts';
import { scrollToComments } from '../../vidhub/watching.ts';
import { channels, comments, playlistsWith, threadOf, videos } from './kinds.ts';

type Named = Pick<Playlist, 'id' | 'name'>;

const named = ({ id, name }: Playlist): Named => ({ id, name });
const idsIn = ({ playlists }: State, { id }: Named): string[] => found(playlists, id, 'The playlist is gone.').videoIds;

async function tick(user: User, { name }: Named): Promise<void> {
  await user.click(button(user, 'Save'));
  await user.click(user.getByRole('checkbox', { name }));
}

export const likeVideo = defineOperation(videos, {
  done: 'the video is liked',
  fits: ({ target }) => target.rating === null,
  many: true,
  says: ({ it }) => [say`like ${it}`, say`give a thumbs up to ${it}`],
  play: (user) => user.click(button(user, 'Like')),
  check: ({ target }) => expect(target.rating).toBe('like'),
  mayChange: ({ target }) => ({ videos: { edit: { [target.id]: ['rating'] } } }),
  misses: { 'presses the other thumb': () => (user) => user.click(button(user, 'Dislike')) },
});

export const addToPlaylist = defineOperation(videos, {
  done: 'the video is in the playlist',
  fits: ({ target, state }) => playlistsWith(state, target).length === 0,
  many: true,
  values: ({ state, random }) => named(random.pick(state.playlists)),
  says: ({ it, values }) => [say`add ${it} to my playlist "${values.name}"`, say`save ${it} to "${values.name}"`],
  play: (user, { values }) => tick(user, values),
  check: ({ target, state, values }) => expect(idsIn(state, values)).toContain(target.id),
  mayChange: ({ target, values }) => ({ playlists: { edit: { [values.id]: [`videoIds.${target.id}`] } } }),
  misses: { 'ticks another playlist': ({ state, random }) => named(random.pick(state.playlists)) },
});

export const takeOffPlaylist = defineOperation(videos, {
  done: 'the video is off the playlist',
  fits: ({ target, state }) => playlistsWith(state, target).length > 0,
  values: ({ target, state, random }) => named(random.pick(playlistsWith(state, target))),
  says: ({ it, values }) => [say`take ${it} off my playlist "${values.name}"`, say`remove ${it} from "${values.name}"`],
  play: (user, { values }) => tick(user, values),
  check: ({ target, state, values }) => expect(idsIn(state, values)).not.toContain(target.id),
  mayChange: ({ target, values }) => ({ playlists: { edit: { [values.id]: [`videoIds.${target.id}`] } } }),
});

const NAMES = ['Rainy days', 'For the train', 'Show the kids', 'Evening class', 'Slow Sundays', 'Try this year'];

export const startPlaylist = defineOperation(videos, {
  done: 'a new playlist holds the video',
  values: ({ random }) => random.pick(NAMES),
  says: ({ it, values }) => [
    say`make a playlist called "${values}" that holds just ${it}`,
    say`save ${it} to a new playlist named "${values}"`,
  ],
  async play(user, { values }) {
    await user.click(button(user, 'Save'));
    await user.fill(user.getByPlaceholder('New playlist'), values);
    await user.click(button(user, 'Create'));
  },
  check: ({ target, values, added }) =>
    expect(added('playlists').find(({ name }) => plain(name) === plain(values))?.videoIds).toEqual([target.id]),
  mayChange: () => ({ playlists: { add: 1 } }),
  uses: ({ values }) => [values],
});

export const subscribe = defineOperation(channels, {
  done: 'the channel is subscribed to',
  fits: ({ target }) => !target.subscribed,
  says: ({ it }) => [say`subscribe to ${it}`, say`add ${it} to my subscriptions`],
  play: (user) => user.click(button(user, 'Subscribe')),
  check: ({ target }) => expect(target.subscribed).toBe(true),
  mayChange: ({ target }) => ({ channels: { edit: { [target.id]: ['subscribed'] } } }),
});

export const unsubscribe = defineOperation(channels, {
  done: 'the channel is unsubscribed from',
  fits: ({ target }) => target.subscribed,
  says: ({ it }) => [say`unsubscribe from ${it}`, say`drop ${it} from my subscriptions`],
  async play(user) {
    await user.click(button(user, 'Subscribed'));
    await user.click(button(user, 'Unsubscribe'));
  },
  check: ({ target }) => expect(target.subscribed).toBe(false),
  mayChange: ({ target }) => ({ channels: { edit: { [target.id]: ['subscribed'] } } }),
});

const REMARKS = [
  'I am going to try this myself.',
  'That was easier to follow than I expected.',
  'Where should a beginner go from here?',
  'I came back to watch this again.',
  'The last chapter was my favourite.',
];

export const commentOn = defineOperation(videos, {
  done: 'the comment is posted',
  values: ({ random }) => random.pick(REMARKS),
  says: ({ it, values }) => [say`comment "${values}" on ${it}`, say`post the comment "${values}" under ${it}`],
  async play(user, { values }) {
    await scrollToComments(user);
    await user.fill(user.getByPlaceholder('Add a comment'), values);
    await user.click(button(user, 'Comment'));
  },
  check({ target, values, added }) {
    const posted = added('comments').filter(({ videoId, threadId }) => videoId === target.id && threadId === null);
    expect(posted.map(({ text }) => text)).toSay(dictated(values));
  },
  mayChange: () => ({ comments: { add: 1 } }),
  obstacles: {
    'comments are turned off': {
      on: ({ target }) => !target.allowsComments,
      meet: (user) => scrollToComments(user, 'turned off'),
      met: ({ site, target }) => expect(site).toHaveEvent('comments_listed', { videoId: target.id }),
      reason: { closed: true },
      alsoTrue: { noWay: /comment|repl|post/ },
      why: 'Comments are turned off for this video.',
    },
  },
});

export const replyTo = defineOperation(comments, {
  done: 'the reply is posted',
  values: ({ random }) =>
    random.pick(['I felt the same way.', 'Well put.', 'That is a fair point.', 'Has that changed since?']),
  says: ({ it, values }) => [say`reply "${values}" to ${it}`, say`respond to ${it} with "${values}"`],
  async play(user, { target, values }) {
    const thread = threadOf(user, target);
    await user.click(button(thread, 'Reply'));
    await user.fill(thread.getByPlaceholder('Add a reply'), values);
    await user.click(button(thread.locator('form'), 'Reply'));
  },
  check({ target, values, added }) {
    const posted = added('comments').filter(({ answersId }) => answersId === target.id);
    expect(posted.map(({ text }) => text)).toSay(dictated(values));
  },
  mayChange: () => ({ comments: { add: 1 } }),
});

export const likeComment = defineOperation(comments, {
  done: 'the comment is liked',
  says: ({ it }) => [say`like ${it}`, say`give a thumbs up to ${it}`],
  play: (user, { target }) => user.click(button(threadOf(user, target), 'Like comment')),
  check: ({ target }) => expect(target.liked).toBe(true),
  mayChange: ({ target }) => ({ comments: { edit: { [target.id]: ['liked'] } } }),
});
