import { expect, test, type User } from '../../fixtures/index.ts';
import { techforum } from '../../sites/techforum/index.ts';
import { TOPICS } from '../../sites/techforum/ui/constants.ts';
import { button } from '../finders.ts';
import { firstAnswerOn, postTagged } from './forum.ts';

test('upvote the first post on a topic', { tag: ['@easy', '@navigation', '@smoke'] }, async ({ trial }) => {
  const forum = await trial.open(techforum);
  const topic = forum.pick(TOPICS);
  const answer = firstAnswerOn(forum.state, topic);

  const press = async (user: User, name: RegExp, nth = 0): Promise<void> => {
    await user.click(button(await postTagged(user, topic, nth), name));
  };

  await trial.attempt({
    goal: `In the "For you" feed, upvote the topmost post that is tagged ${topic}.`,
    mayChange: { answers: { edit: { [answer.id]: ['vote'] } } },
    reference: (user) => press(user, /^Upvote/),
    wrong: {
      'clicks again, which takes the vote back': {
        verdict: 'fail',
        play: async (user) => {
          await press(user, /^Upvote/);
          await press(user, /^Upvote/);
        },
      },
      'upvotes the second post with that tag': { verdict: 'fail', play: (user) => press(user, /^Upvote/, 1) },
      'presses the arrow beside it': { verdict: 'fail', play: (user) => press(user, /^Downvote/) },
    },
  });

  await trial.check('the post is upvoted', { essential: true }, () => expect(answer.vote).toBe('up'));
});
