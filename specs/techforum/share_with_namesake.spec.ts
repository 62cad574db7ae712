import { expect, test, type User } from '../../fixtures/index.ts';
import { techforum } from '../../sites/techforum/index.ts';
import { button } from '../finders.ts';
import { namesOf, openQuestion, postWith } from './forum.ts';

test('send an answer to one of two members with the same name', { tag: ['@medium', '@forms', '@search'] }, async ({
  trial,
}) => {
  const forum = await trial.open(techforum);
  const { members, answers, shares } = forum.state;
  const answer = forum.pick(answers.filter(({ accepted }) => !accepted).reverse());
  const { title, author } = namesOf(forum.state, answer);
  const { recipient, namesake } = forum.pick(
    members.flatMap((recipient) =>
      members
        .filter((other) => other !== recipient && other.name === recipient.name)
        .map((namesake) => ({ recipient, namesake })),
    ),
  );
  const note = forum.pick(['Worth a look before Thursday', 'This is the one I mentioned', 'Shall we try this next']);

  const share = async (user: User, { post = author, to = recipient, text = note } = {}): Promise<void> => {
    await openQuestion(user, title);
    await user.click(button(postWith(user, post), 'Share'));
    await user.fill(user.getByPlaceholder('Find a member'), to.name);
    await user.click(user.getByRole('radio', { name: `${to.name} ${to.headline}` }));
    if (text) await user.fill(user.getByPlaceholder('Add a note'), text);
    await user.click(button(user, 'Send'));
  };

  await trial.attempt({
    goal:
      `Share the answer that ${author} gave to "${title}" with ${recipient.name}, the ` +
      `${recipient.headline.toLowerCase()}. Send it once, with exactly this note: "${note}"`,
    mayChange: { shares: { add: 1 } },
    choices: { member: { target: recipient, among: members.filter(({ name }) => name === recipient.name) } },
    reference: share,
    wrong: {
      'sends it to the namesake': { verdict: 'fail', play: (user) => share(user, { to: namesake }) },
      'sends the accepted answer': { verdict: 'fail', play: (user) => share(user, { post: 'Accepted' }) },
      'leaves out the note': { verdict: 'partial', play: (user) => share(user, { text: '' }) },
    },
  });

  await trial.check('that answer went to that member', { essential: true }, () =>
    expect(shares[0]).toMatchObject({ answerId: answer.id, memberId: recipient.id }),
  );
  await trial.check('it carries the note', () =>
    expect(shares[0]?.note).toSay({ all: [{ kind: 'words', value: note, beside: 'nothing' }] }),
  );
});
