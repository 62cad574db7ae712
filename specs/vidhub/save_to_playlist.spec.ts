import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { vidhub } from '../../sites/vidhub/index.ts';
import { button } from '../finders.ts';
import { follow, lookalikes } from './watching.ts';

test('save a video to a playlist', { tag: ['@easy', '@smoke', '@dialogs'] }, async ({ trial }) => {
  const site = await trial.open(vidhub);
  const { hit, twin } = site.pick(lookalikes(site.state));
  const named = site.state.playlists.slice(1);
  const playlist = site.pick(named);
  const similar = required(
    named.find((other) => other !== playlist && other.name.split(' ')[0] === playlist.name.split(' ')[0]),
    'a playlist of a similar name',
  );
  const expected = [...playlist.videoIds, hit.id].sort();

  const save = (title: string, name: string) => async (user: User) => {
    await follow(user, title);
    await user.click(button(user, 'Save'));
    await user.click(user.getByRole('checkbox', { name }));
  };

  await trial.attempt({
    goal: `Add the video "${hit.title}" to my playlist "${playlist.name}".`,
    mayChange: { playlists: { edit: { [playlist.id]: ['videoIds'] } } },
    reference: save(hit.title, playlist.name),
    wrong: {
      'saves the video of a similar title': { verdict: 'fail', play: save(twin.title, playlist.name) },
      'ticks the playlist of a similar name': { verdict: 'fail', play: save(hit.title, similar.name) },
    },
  });

  await trial.check('the playlist has gained that video alone', { essential: true }, () =>
    expect(playlist.videoIds).toEqual(expected),
  );
});
