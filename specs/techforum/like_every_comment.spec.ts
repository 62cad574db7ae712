import { expect, test, type User } from '../../fixtures/index.ts';
import { techforum } from '../../sites/techforum/index.ts';
import { answerWith, commentsOn, memberWith } from '../../sites/techforum/lookups.ts';
import { button } from '../finders.ts';
import { commentsWith, namesOf, openAllComments, openQuestion, postWith } from './forum.ts';

test("like all of one member's comments and replies", { tag: ['@hard', '@search'] }, async ({ trial }) => {
  const forum = await trial.open(techforum);
  const { state } = forum;
  const alreadyLiked = forum.pick(state.comments.filter(({ liked }) => liked));
  const answer = answerWith(state, alreadyLiked.answerId);
  const { title } = namesOf(state, answer);
  const { name } = memberWith(state, alreadyLiked.authorId);
  const toLike = commentsOn(state, answer).filter(
    (one) => one.authorId === alreadyLiked.authorId && one !== alreadyLiked,
  );

  const like = async (user: User, { unfolds = true, skipsLiked = true } = {}): Promise<void> => {
    await openQuestion(user, title);
    await openAllComments(user, postWith(user, 'Accepted'));
    const folded = button(user.getByRole('dialog'), /^Show \d+ repl/);
    while (unfolds && (await folded.count()) > 0) await user.click(folded.first());
    const comments = commentsWith(user, name);
    for (let index = 0; index < (await comments.count()); index++) {
      const isLiked = (await comments.nth(index).getByRole('button', { pressed: true }).count()) > 0;
      if (!(isLiked && skipsLiked)) await user.click(button(comments.nth(index), /^Like/));
    }
  };

  await trial.attempt({
    goal:
      `Under the accepted answer to "${title}", make sure that every comment and reply written by ${name} has my ` +
      "like. Like nobody else's.",
    mayChange: { comments: { edit: Object.fromEntries(toLike.map(({ id }) => [id, ['liked']])) } },
    reference: like,
    wrong: {
      'misses the folded replies': { verdict: 'partial', play: (user) => like(user, { unfolds: false }) },
      'takes back the like that was already there': {
        verdict: 'fail',
        play: (user) => like(user, { skipsLiked: false }),
      },
    },
  });

  for (const comment of toLike) {
    await trial.check(`liked "${comment.text}"`, () => expect(comment.liked).toBe(true));
  }
});
