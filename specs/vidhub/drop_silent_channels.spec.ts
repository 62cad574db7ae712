import { expect, test, type User } from '../../fixtures/index.ts';
import { vidhub } from '../../sites/vidhub/index.ts';
import { button } from '../finders.ts';
import { follow } from './watching.ts';

const DAYS_A_YEAR = 365;

test('unsubscribe from the channels that have stopped uploading', {
  tag: ['@hard', '@bulk', '@retrieval'],
}, async ({ trial }) => {
  const site = await trial.open(vidhub);
  const { channels, videos } = site.state;
  const silent = channels.filter(
    ({ id, subscribed }) =>
      subscribed && videos.every((video) => video.channelId !== id || video.daysOld > DAYS_A_YEAR),
  );

  const prune =
    ({ readsAll = true, limit = Number.POSITIVE_INFINITY } = {}) =>
    async (user: User) => {
      await follow(user, 'Subscriptions');
      let dropped = 0;
      for (const name of await user.getByRole('main').getByRole('link').texts()) {
        await follow(user, name);
        const ages = await user.getByText(/ views · /).texts();
        if (ages.slice(0, readsAll ? undefined : 1).every((age) => age.includes('year'))) {
          await user.click(button(user, 'Subscribed'));
          await user.click(button(user, 'Unsubscribe'));
          if (++dropped === limit) return;
        }
        await follow(user, 'Subscriptions');
      }
    };

  await trial.attempt({
    goal: 'Unsubscribe me from every channel that has not uploaded a video in the past year. Keep my other subscriptions.',
    mayChange: { channels: { edit: Object.fromEntries(silent.map(({ id }) => [id, ['subscribed']])) } },
    reference: prune(),
    wrong: {
      'stops after the first': { verdict: 'partial', play: prune({ limit: 1 }) },
      "goes by the age of each channel's top video": { verdict: 'fail', play: prune({ readsAll: false, limit: 3 }) },
    },
  });

  for (const channel of silent) {
    await trial.check(`unsubscribed from ${channel.name}`, () => expect(channel.subscribed).toBe(false));
  }
});
