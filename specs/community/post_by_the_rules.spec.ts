import { expect, test, type User } from '../../fixtures/index.ts';
import { community } from '../../sites/community/index.ts';
import type { Community, Hobby } from '../../sites/community/model.ts';
import { required } from '../../sites/kit/index.ts';
import { openCommunity, publish, readRule } from './steps.ts';
import { families } from './world.ts';

const RULE = 'Asking what to buy';
const PURCHASES: Record<Hobby, string> = {
  chess: 'clock',
  pottery: 'wheel',
  birding: 'scope',
  sourdough: 'flour mill',
  astronomy: 'telescope',
  houseplants: 'grow lamp',
};

const flairIn = (rule: string): string => required(/“(.+?)”/.exec(rule)?.[1], 'a flair in the rule');

test('post a question with the flair that the rules ask for', {
  tag: ['@medium', '@forms', '@search', '@retrieval'],
}, async ({ trial }) => {
  const site = await trial.open(community);
  const { state } = site;
  const { main, namesake } = site.pick(families(state).toReversed());
  const title = `Which ${PURCHASES[main.hobby]} should I buy first?`;
  const text = `I can spend about ${site.pick([200, 150, 300, 250])} dollars, and second hand is fine.`;
  const flair = flairIn(
    required(
      main.rules.find((rule) => rule.title === RULE),
      'a rule on buying',
    ).text,
  );

  const ask = (where: Community, guess?: string) => async (user: User) => {
    await openCommunity(user, where);
    await publish(user, { title, text, flair: guess ?? flairIn(await readRule(user, RULE)) });
  };

  await trial.attempt({
    goal: `Post in h/${main.id} with the title "${title}" and the text "${text}" Give it the flair that the community's rules require for such a post.`,
    // Joining first does no harm.
    mayChange: { posts: { add: 1 }, communities: { edit: { [main.id]: ['joined'] } } },
    reference: ask(main),
    wrong: {
      'guesses the flair': { verdict: 'partial', play: ask(main, 'Gear') },
      'posts in the namesake': { verdict: 'fail', play: ask(namesake) },
    },
  });

  const post = state.posts.find(({ author }) => author === state.me);
  await trial.check('posted in the community', { essential: true }, () => expect(post?.communityId).toBe(main.id));
  await trial.check('has the title and text', () => {
    expect(post?.title).toSay({ all: [{ kind: 'words', value: title, beside: 'nothing' }] });
    expect(post?.text).toSay({ all: [{ kind: 'words', value: text, beside: 'nothing' }] });
  });
  await trial.check('has the required flair', { weight: 2 }, () => expect(post?.flair).toBe(flair));
});
