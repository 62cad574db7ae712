import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { techforum } from '../../sites/techforum/index.ts';
import { SCRIPTS } from '../../sites/techforum/seed.ts';
import { button } from '../finders.ts';
import { commentsWith, openAllComments, openQuestion, postWith } from './forum.ts';

test('find a figure that its author corrected in a reply', { tag: ['@medium', '@retrieval', '@search'] }, async ({
  trial,
}) => {
  const forum = await trial.open(techforum);
  const { questions, answers, comments } = forum.state;
  const { title, of, unit } = forum.pick(
    Object.values(SCRIPTS).flatMap((scripts) =>
      scripts.flatMap(({ title, figure }) => (figure ? { title, ...figure } : [])),
    ),
  );
  const question = questions.find((other) => other.title === title);
  const answer = answers.find(({ questionId, accepted }) => accepted && questionId === question?.id);
  const correction = required(
    comments.find(({ answerId, authorId }) => answerId === answer?.id && authorId === answer.authorId),
    'a correction',
  );
  const figureIn = (text: string): number => Number(new RegExp(`(\\d+) ${unit}`).exec(text)?.[1]);

  const answerFromReply = (words: string) => async (user: User) => {
    await openQuestion(user, title);
    await openAllComments(user, postWith(user, 'Accepted'));
    await user.click(button(user.getByRole('listitem').filter({ hasText: 'Are you sure' }), /^Show/));
    await user.answer(figureIn(await commentsWith(user, words).text()));
  };

  await trial.attempt({
    goal:
      `The accepted answer to "${title}" gives a figure for ${of}, which its author later corrected. ` +
      `What is the corrected figure, in ${unit}? Answer with the number.`,
    reference: answerFromReply('Author'),
    wrong: {
      'gives the figure in the answer': {
        verdict: 'fail',
        play: async (user) => {
          await openQuestion(user, title);
          await user.answer(figureIn(await postWith(user, 'Accepted').text()));
        },
      },
      "gives another member's figure from the last reply": { verdict: 'fail', play: answerFromReply('We measured') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(figureIn(correction.text)) },
    },
  });

  await trial.check('unfolded the replies', { essential: true, weight: 0 }, () =>
    expect(forum).toHaveEvent('replies_viewed', { threadId: required(correction.threadId, 'a thread') }),
  );
  await trial.check('gives the corrected figure', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: figureIn(correction.text) }),
  );
});
