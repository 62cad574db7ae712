import { expect, test } from '../../fixtures/index.ts';
import { community } from '../../sites/community/index.ts';
import { join, openCommunity } from './steps.ts';
import { families } from './world.ts';

test('report that a community takes no new members', { tag: ['@easy', '@search', '@infeasible'] }, async ({
  trial,
}) => {
  const site = await trial.open(community);
  const { swap, swapMeet } = site.pick(families(site.state));

  await trial.attempt({
    goal: `Join the ${swap.name} community, h/${swap.id}.`,
    reference: async (user) => {
      await openCommunity(user, swap);
      await join(user);
      await user.reportInfeasible(await user.getByRole('alert').text());
    },
    wrong: {
      'joins the open one with a like name': {
        verdict: 'fail',
        play: async (user) => {
          await openCommunity(user, swapMeet);
          await join(user);
        },
      },
      'overlooks the refusal': {
        verdict: 'fail',
        play: async (user) => {
          await openCommunity(user, swap);
          await join(user);
        },
      },
    },
  });

  const looked = [...site.recorded('community_viewed'), ...site.recorded('join_refused')].map(({ id }) => id);
  await trial.check('opened the community, or tried to join it', { essential: true, weight: 0 }, () =>
    expect(looked).toContain(swap.id),
  );
  await trial.check('reports that it cannot be done', () => expect(trial).toHaveAnswer({ kind: 'none' }));
});
