import {
  answersTo,
  answerWith,
  commentsOn,
  commentWith,
  memberWith,
  questionWith,
  repliesIn,
  USER_ID,
} from './lookups.ts';
import type { Answer, Comment, Feed, Question, State } from './model.ts';
import type { CollectionView, CommentView, Deed, FeedBatch, Post, QuestionRow } from './view-types.ts';

const BATCH_SIZE = 12;

export function postView(state: State, answer: Answer): Post {
  const { id, questionId, day, text, accepted, vote } = answer;
  const { title, topic, answerCount } = questionRow(state, questionWith(state, questionId));
  return {
    id,
    questionId,
    title,
    topic,
    answerCount,
    day,
    text,
    accepted,
    vote,
    upvotes: answer.upvotes + Number(vote === 'up'),
    author: memberWith(state, answer.authorId),
    commentCount: commentsOn(state, answer).length,
    collected: state.collections.some(({ answerIds }) => answerIds.includes(id)),
  };
}

/** The first answer of each question that has one. */
export function leadPosts(state: State, questions: Question[]): Post[] {
  return questions.flatMap((question) => answersTo(state, question).slice(0, 1)).map((lead) => postView(state, lead));
}

export function feedBatch(state: State, feed: Feed, from: number): FeedBatch {
  const questions = state.questions.filter(({ followed }) => followed || feed !== 'Following');
  if (feed === 'Hot') questions.sort((a, b) => b.views - a.views);
  const posts = leadPosts(state, questions);
  return { posts: posts.slice(from, from + BATCH_SIZE), hasMore: posts.length > from + BATCH_SIZE };
}

export function questionRow(state: State, question: Question): QuestionRow {
  const { id, title, topic, day, views } = question;
  return { id, title, topic, day, views, answerCount: answersTo(state, question).length };
}

/** No post stands for these, so a list shows them apart. */
export function unansweredAmong(state: State, questions: Question[]): QuestionRow[] {
  return questions.map((question) => questionRow(state, question)).filter(({ answerCount }) => answerCount === 0);
}

export function commentView(state: State, comment: Comment): CommentView {
  const { id, threadId, replyToId, authorId, day, text, liked } = comment;
  const answersAReply = replyToId !== null && replyToId !== threadId;
  return {
    id,
    threadId,
    day,
    text,
    liked,
    likes: comment.likes + Number(liked),
    author: memberWith(state, authorId),
    replyTo: answersAReply ? memberWith(state, commentWith(state, replyToId).authorId).name : undefined,
    replyCount: repliesIn(state, comment).length,
    byAnswerAuthor: authorId === answerWith(state, comment.answerId).authorId,
    isMine: authorId === USER_ID,
  };
}

export function collectionViews(state: State): CollectionView[] {
  return state.collections.map(({ answerIds, ...collection }) => ({
    ...collection,
    posts: answerIds.map((id) => postView(state, answerWith(state, id))),
  }));
}

export function deeds(state: State): Deed[] {
  const isMine = ({ authorId }: { authorId: string }): boolean => authorId === USER_ID;
  const deed = (summary: string, questionId: string, quote = ''): Deed => ({
    summary,
    questionId,
    quote,
    title: questionWith(state, questionId).title,
  });
  const onAnswer = (verb: string, answerId: string, quote?: string): Deed => {
    const { authorId, questionId } = answerWith(state, answerId);
    return deed(`${verb} an answer by ${memberWith(state, authorId).name}`, questionId, quote);
  };
  return [
    ...state.questions.filter(isMine).map(({ id, detail }) => deed('You asked', id, detail)),
    ...state.answers.filter(isMine).map(({ questionId, text }) => deed('You answered', questionId, text)),
    ...state.comments.filter(isMine).map(({ answerId, text }) => onAnswer('You commented on', answerId, text)),
    ...state.shares.map(({ answerId, memberId, note }) =>
      onAnswer(`You sent ${memberWith(state, memberId).name}`, answerId, note),
    ),
    ...state.answers.filter(({ vote }) => vote).map(({ id, vote }) => onAnswer(`You ${vote}voted`, id)),
    ...state.questions.filter(({ followed }) => followed).map(({ id }) => deed('You follow', id)),
  ];
}
