import { defineKind, expect, type Finder, type Phrase, say, type User } from '../../../fixtures/index.ts';
import { formatCount } from '../../../sites/kit/index.ts';
import { vidhub } from '../../../sites/vidhub/index.ts';
import type { Comment, Playlist, State, Video } from '../../../sites/vidhub/model.ts';
import { TOPICS } from '../../../sites/vidhub/ui/constants.ts';
import { channelWith, videoWith } from '../../../sites/vidhub/views.ts';
import { button } from '../../finders.ts';
import { follow, scrollToComments } from '../../vidhub/watching.ts';
import { mailed } from '../mailed.ts';

const MINUTES = [30, 35, 40, 45, 50];

export const playlistsWith = ({ playlists }: State, { id }: Video): Playlist[] =>
  playlists.filter(({ videoIds }) => videoIds.includes(id));

export const threadOf = (user: User, { author }: Comment): Finder =>
  user.getByRole('group', { name: `Thread by ${author}`, exact: true });

function placed(one: Phrase, place: string): Phrase[] {
  const [sort, name = ''] = place.split(':');
  if (sort === 'channel') return [say`${one} from ${name}`, say`${one} on the ${name} channel`];
  return TOPICS.some((topic) => topic === name)
    ? [say`${one} in the ${name} topic`]
    : [say`${one} in my "${name}" playlist`];
}

export const videos = defineKind(vidhub, {
  noun: 'video',
  all: ({ state }) => state.videos,
  name: ({ title }) => [say`the video "${title}"`],
  open: (user, { target }) => follow(user, target.title),
  seen: ({ site, target }) => expect(site).toHaveEvent('video_opened', { id: target.id }),
  properties: {
    place: {
      of: (video, { state }) => [
        `channel:${channelWith(state, video.channelId).name}`,
        `topic:${video.topic}`,
        ...playlistsWith(state, video).map(({ name }) => `playlist:${name}`),
      ],
      says: placed,
      always: true,
    },
    length: {
      of: ({ seconds }) =>
        MINUTES.flatMap((minutes) =>
          seconds === minutes * 60 ? [] : `${seconds > minutes * 60 ? 'longer' : 'shorter'} than ${minutes}`,
        ),
      says: (one, bound) => [say`${one} that is ${bound} minutes`],
    },
  },
  orderings: {
    views: {
      of: ({ views }) => views,
      least: (one) => [say`the least viewed ${one}`],
      most: (one) => [say`the most viewed ${one}`],
    },
    length: {
      of: ({ seconds }) => seconds,
      least: (one) => [say`the shortest ${one}`],
      most: (one) => [say`the longest ${one}`],
    },
    age: {
      of: ({ daysOld }) => daysOld,
      least: (one) => [say`the most recently uploaded ${one}`],
      most: (one) => [say`the earliest uploaded ${one}`],
    },
  },
  conditions: {
    // The page rounds the count, so the bound keeps well clear of it.
    likes({ it, target, random }) {
      const bound = Number((target.likes * random.pick([0.6, 0.75, 1.3, 1.6])).toPrecision(2));
      return { says: [say`${it} has more than ${formatCount(bound)} likes`], holds: target.likes > bound };
    },
  },
});

export const channels = defineKind(vidhub, {
  noun: 'channel',
  all: ({ state }) => state.channels,
  name: ({ name }) => [say`the channel ${name}`, say`${name}`],
  open: (user, { target }) => follow(user, target.name),
  seen: ({ site, state, target }) =>
    site.recorded('video_opened').some(({ id }) => videoWith(state, id).channelId === target.id),
  properties: {
    video: {
      of: ({ id }, { state }) => state.videos.filter(({ channelId }) => channelId === id).map(({ title }) => title),
      says: (one, title) => [say`${one} that made "${title}"`, say`${one} behind the video "${title}"`],
    },
  },
  orderings: {
    // As the page shows it.
    size: {
      of: ({ subscribers }) => Math.round(subscribers / 1000),
      least: (one) => [say`the ${one} with the fewest subscribers on the site`],
      most: (one) => [say`the ${one} with the most subscribers on the site`],
    },
  },
});

export const comments = defineKind(vidhub, {
  noun: 'comment',
  // Replies have too few likes to come first, and are written by other viewers than the comments are.
  all: ({ state }) =>
    state.comments.filter(({ threadId, videoId }) => threadId === null && videoWith(state, videoId).allowsComments),
  name({ author, videoId }, { state }) {
    const { title } = videoWith(state, videoId);
    return [
      say`the comment by ${author} under the video "${title}"`,
      say`the comment that ${author} left on the video "${title}"`,
    ];
  },
  async open(user, { target, state }) {
    await follow(user, videoWith(state, target.videoId).title);
    await scrollToComments(user);
    if ((await threadOf(user, target).count()) === 0) await user.click(button(user, 'Show more comments'));
  },
  seen: ({ site, target }) => expect(site).toHaveEvent('comments_listed', { videoId: target.videoId }),
  properties: {
    video: {
      of: ({ videoId }, { state }) => videoWith(state, videoId).title,
      says: (one, title) => [say`${one} under the video "${title}"`],
      always: true,
    },
  },
  orderings: {
    likes: { of: ({ likes, liked }) => likes + Number(liked), most: (one) => [say`the most liked ${one}`] },
  },
});

export const mailedVideo = mailed(videos, {
  subject: 'Something to watch',
  tells: (video) => `When you have an evening free, look for ${video} on Flickerwell.`,
  says: (sender) => [
    say`the video that ${sender} recommended by email`,
    say`the video that ${sender} emailed me about`,
  ],
});
