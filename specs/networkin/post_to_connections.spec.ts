import { expect, test } from '../../fixtures/index.ts';
import { networkin } from '../../sites/networkin/index.ts';
import { ME } from '../../sites/networkin/model.ts';
import { publish } from './steps.ts';

const TEXTS = [
  'I am quietly looking for my next role. Introductions are welcome.',
  'Our reading group has two free seats this summer. Message me to join.',
  'Can anyone recommend an accountant for a small studio?',
  'I have a spare ticket for the design forum. First reply gets it.',
  'I am taking a month off to walk the coast, so replies will be slow.',
];

test('publish a post for connections only', { tag: ['@easy', '@forms', '@dialogs'] }, async ({ trial }) => {
  const network = await trial.open(networkin);
  const text = network.pick(TEXTS);

  await trial.attempt({
    goal: `Publish this post so that only my connections can see it: "${text}"`,
    mayChange: { posts: { add: 1 } },
    reference: (user) => publish(user, text, 'connections'),
    wrong: { 'leaves the post public': { verdict: 'partial', play: (user) => publish(user, text) } },
  });

  const post = network.state.posts.find(({ authorId }) => authorId === ME);
  await trial.check('the post has the text', { essential: true }, () =>
    expect(post?.text).toSay({ all: [{ kind: 'words', value: text, beside: 'nothing' }] }),
  );
  await trial.check('only connections can see it', () => expect(post?.audience).toBe('connections'));
});
