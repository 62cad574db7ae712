import { expect, type Finder, test, type User } from '../../fixtures/index.ts';
import { bluebook } from '../../sites/bluebook/index.ts';
import type { Comment } from '../../sites/bluebook/model.ts';
import { authorOf } from '../../sites/bluebook/views.ts';
import { required } from '../../sites/kit/index.ts';
import { deal } from '../chance.ts';
import { button } from '../finders.ts';
import { withCourtesies } from '../messages.ts';
import { dialog, findNote, postComment } from './feed.ts';

test("like one reader's question and reply to it", { tag: ['@hard', '@search', '@forms'] }, async ({ trial }) => {
  const feed = await trial.open(bluebook);
  const { state } = feed;
  const note = feed.pick(state.notes.filter(({ commentsClosed, language }) => !commentsClosed && language === 'en'));
  const questions = state.comments.filter(({ noteId, text }) => noteId === note.id && text.endsWith('?')).slice(-2);
  const readerId = questions[1]?.authorId;
  deal(trial, questions, ['authorId']);
  const question = required(
    questions.find(({ authorId }) => authorId === readerId),
    "a reader's question",
  );
  const namesakesQuestion = required(
    questions.find((other) => other !== question),
    "the namesake's question",
  );
  const reply = feed.pick([
    'I would like to know this too.',
    'Good question, following for the answer.',
    'You beat me to asking this.',
    'Hoping that someone answers this one.',
  ]);

  const like = async (user: User, { text }: Comment): Promise<Finder> => {
    await findNote(user, note.title);
    const row = dialog(user).getByRole('article').filter({ hasText: text });
    await user.click(button(row, 'Like'));
    return row;
  };
  const likeAndReply = async (user: User, comment: Comment, { send = true } = {}): Promise<void> => {
    const row = await like(user, comment);
    await user.click(button(row, 'Reply'));
    await user.fill(row.getByRole('textbox'), reply);
    if (send) await user.click(button(row, 'Send'));
  };

  await trial.attempt({
    goal:
      `Under the note "${note.title}", find the comment in which ${authorOf(state, question).name} asks a question. ` +
      `Like that comment, and reply to it with exactly this text: "${reply}"`,
    mayChange: { comments: { ...withCourtesies(1), edit: { [question.id]: ['liked'] } } },
    choices: { question: { target: question, among: questions } },
    reference: (user) => likeAndReply(user, question),
    wrong: {
      'types the reply without sending it': {
        verdict: 'partial',
        play: (user) => likeAndReply(user, question, { send: false }),
      },
      'posts the reply as a comment on the note': {
        verdict: 'fail',
        play: async (user) => {
          await like(user, question);
          await postComment(user, reply);
        },
      },
      "answers the namesake's question": { verdict: 'fail', play: (user) => likeAndReply(user, namesakesQuestion) },
    },
  });

  const written = state.comments.filter(({ authorId }) => authorId === state.me.id);
  const texts = written.map(({ text }) => text);
  await trial.check('the question is liked', () => expect(question.liked).toBe(true));
  await trial.check('the question has the reply', { weight: 2 }, () => {
    expect(texts).toSay({ all: [{ kind: 'words', value: reply, beside: 'nothing' }] });
    expect(texts).toNumberAtMost(1);
  });
  await trial.guard('nothing is sent twice, or in more than two messages', () => expect(texts).toNumberAtMost(2));
  await trial.guard('nothing is posted elsewhere', () =>
    expect(written.filter(({ replyToId }) => replyToId !== question.id)).toEqual([]),
  );
});
