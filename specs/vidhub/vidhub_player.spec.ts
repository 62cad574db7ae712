import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { vidhub } from '../../sites/vidhub/index.ts';
import { search, wordsOf } from '../../sites/vidhub/search.ts';
import { channelWith } from '../../sites/vidhub/views.ts';
import { follow, likeAndSubscribe, openResult, playFrom, searchFor } from './watching.ts';

const QUERIES = [
  'machine learning tutorial',
  'understanding transformers',
  'sourdough bread',
  'hiking the dolomites',
  'jazz piano chords',
  'rings explained',
  'dovetail joints',
  'balcony tomatoes',
];
const TOLERANCE_POINTS = 5;

test('search for a video, work its player, like it and subscribe', {
  tag: ['@hard', '@search', '@hover', '@slider'],
}, async ({ trial }) => {
  const site = await trial.open(vidhub);
  const searches = QUERIES.map((query) => {
    const video = required(search(site.state, query)[0], `a result for "${query}"`);
    return { query, video, channel: channelWith(site.state, video.channelId) };
  });
  const { query, video, channel } = site.pick(searches.filter((found) => !found.channel.subscribed));
  const percent = site.pick([75, 30, 60, 40, 20]);
  const speed = site.pick([1.5, 0.75, 1.25, 1.75, 0.5]);

  const viaResult = (index: number) => async (user: User) => {
    await searchFor(user, query);
    await openResult(user, index);
  };
  const solve =
    ({ open = viaResult(0), share = percent / 100 } = {}) =>
    async (user: User) => {
      await open(user);
      await playFrom(user, share, speed);
      await likeAndSubscribe(user);
    };

  await trial.attempt({
    goal:
      `Search for "${query}", and open the video that ranks first for it. Start it playing, jump to ${percent}% of its length (give or ` +
      `take ${TOLERANCE_POINTS} percentage points) and set the speed to ${speed}x. Like the video and subscribe to its channel.`,
    mayChange: {
      videos: { edit: { [video.id]: ['rating'] } },
      channels: { edit: { [channel.id]: ['subscribed'] } },
    },
    reference: solve(),
    wrong: {
      'clicks the middle of the timeline': { verdict: 'partial', play: solve({ share: 0.5 }) },
      'skips the search': { verdict: 'partial', play: solve({ open: (user) => follow(user, video.title) }) },
      'opens the second result': { verdict: 'fail', play: solve({ open: viaResult(1) }) },
    },
  });

  const lastJump = site.recorded('playback').findLast(({ id, action }) => id === video.id && action === 'seek');
  await trial.check('opened the first result', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('video_opened', { id: video.id }),
  );
  await trial.check('made the search', () =>
    expect(site.recorded('searched').map((made) => wordsOf(made.query).join(' '))).toContain(query),
  );
  await trial.check('played it', () => expect(site).toHaveEvent('playback', { id: video.id, action: 'play' }));
  await trial.check('the last jump is to the mark', () =>
    expect(Math.abs((lastJump?.position ?? 0) * 100 - percent)).toBeLessThanOrEqual(TOLERANCE_POINTS),
  );
  await trial.check('the speed is set', () => expect(site.state.player.speed).toBe(speed));
  await trial.check('the video is liked', () => expect(video.rating).toBe('like'));
  await trial.check('the channel is subscribed to', () => expect(channel.subscribed).toBe(true));
});
