import { expect, type Finder, test, type User } from '../../fixtures/index.ts';
import { techforum } from '../../sites/techforum/index.ts';
import { answersTo } from '../../sites/techforum/lookups.ts';
import { TOPICS } from '../../sites/techforum/ui/constants.ts';
import { button } from '../finders.ts';
import { plain } from '../typed.ts';

async function mostUpvoted(user: User): Promise<Finder> {
  const upvotes = (await button(user, /^Upvote/).texts()).map((text) => Number(/\d+/.exec(text)?.[0]));
  return user.getByRole('article').nth(upvotes.indexOf(Math.max(...upvotes)));
}

test("collect the most upvoted answer to each of a topic's questions", {
  tag: ['@very-hard', '@navigation', '@forms'],
}, async ({ trial }) => {
  const forum = await trial.open(techforum);
  const { state } = forum;
  const topic = forum.pick(TOPICS);
  const name = forum.pick(['Crowd favourites', 'Onboarding pack', 'Study notes', 'Lunch talk']);
  const existing = state.collections.map(({ id }) => id);
  const best = state.questions
    .filter((question) => question.topic === topic)
    .map((question) => answersTo(state, question).reduce((a, b) => (b.upvotes > a.upvotes ? b : a)).id);

  const save = async (user: User, post: Finder, { isFirst = false, isPrivate = true }): Promise<void> => {
    await user.click(button(post, /^Collect/));
    if (isFirst) {
      await user.click(button(user, 'New collection'));
      await user.fill(user.getByPlaceholder('Collection name'), name);
      if (isPrivate) await user.click(user.getByRole('checkbox', { name: 'Keep private' }));
      await user.click(button(user, 'Create and save'));
    } else {
      await user.click(user.getByRole('checkbox', { name }));
    }
    await user.click(button(user, 'Close'));
  };
  const collect = async (user: User, { compares = true, isPrivate = true } = {}): Promise<void> => {
    await user.click(user.getByRole('navigation').getByRole('link', { name: topic }));
    const posts = user.getByRole('article');
    const count = await posts.count();
    for (let index = 0; index < count; index++) {
      if (compares) await user.click(posts.nth(index).getByRole('heading').getByRole('link'));
      await save(user, compares ? await mostUpvoted(user) : posts.nth(index), { isFirst: index === 0, isPrivate });
      if (compares) await user.back();
    }
  };

  await trial.attempt({
    goal:
      `Create a private collection named "${name}". For each question in the ${topic} topic, save to it the one ` +
      'answer that has the most upvotes, and nothing else. Leave my other collections as they are.',
    mayChange: { collections: { add: 1 } },
    reference: collect,
    wrong: {
      'saves the answers that the topic page shows': {
        verdict: 'fail',
        play: (user) => collect(user, { compares: false }),
      },
      'leaves the collection public': { verdict: 'partial', play: (user) => collect(user, { isPrivate: false }) },
    },
  });

  const collection = state.collections.find(({ id }) => !existing.includes(id));
  await trial.check('it holds the most upvoted answers alone', { essential: true, weight: 3 }, () =>
    expect(collection?.answerIds.toSorted()).toEqual(best.toSorted()),
  );
  await trial.check('it has the name', () => expect(plain(collection?.name)).toBe(plain(name)));
  await trial.check('it is private', () => expect(collection?.isPrivate).toBe(true));
});
