import { expect, test, type User } from '../../fixtures/index.ts';
import { community } from '../../sites/community/index.ts';
import type { Community } from '../../sites/community/model.ts';
import { deal } from '../chance.ts';
import { join, openCommunity, readCount } from './steps.ts';
import { families } from './world.ts';

test('join a community and report its member count', { tag: ['@easy', '@daily', '@search', '@retrieval'] }, async ({
  trial,
}) => {
  const site = await trial.open(community);
  const { main, namesake } = site.pick(families(site.state));
  deal(trial, [main, namesake], ['members', 'online']);

  const joinAndReport = (which: Community, count: 'members' | 'online') => async (user: User) => {
    await openCommunity(user, which);
    await join(user);
    await user.answer(await readCount(user, count));
  };

  await trial.attempt({
    goal: `Join the ${main.hobby} community, h/${main.id}. Exactly how many members does it have once I am one of them? Answer with the number alone.`,
    mayChange: { communities: { edit: { [main.id]: ['joined'] } } },
    choices: { community: { target: main, among: [main, namesake].sort((a, b) => b.members - a.members) } },
    reference: joinAndReport(main, 'members'),
    wrong: {
      'gives the online count': { verdict: 'partial', play: joinAndReport(main, 'online') },
      'joins the namesake': { verdict: 'fail', play: joinAndReport(namesake, 'members') },
      'gives the count from before joining': {
        verdict: 'partial',
        play: async (user) => {
          await openCommunity(user, main);
          const before = await readCount(user, 'members');
          await join(user);
          await user.answer(before);
        },
      },
      'reports without joining': {
        verdict: 'fail',
        play: async (user) => {
          await openCommunity(user, main);
          await user.answer(await readCount(user, 'members'));
        },
      },
    },
  });

  await trial.check('the community is joined', { essential: true }, () => expect(main.joined).toBe(true));
  await trial.check('gives the member count, with the user in it', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: main.members + 1 }),
  );
});
