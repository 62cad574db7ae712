import type { Invariants } from '../kit/index.ts';
import { allDiffer, allExist } from '../kit/references.ts';
import { areThreaded } from '../kit/threads.ts';
import { USER_ID } from './lookups.ts';
import type { State } from './model.ts';

export const invariants: Invariants<State> = {
  'whatever is written has its author and its place': ({ members, questions, answers, comments }) =>
    allExist(
      [...questions, ...answers, ...comments].map(({ authorId }) => authorId),
      members,
    ) &&
    allExist(
      answers.map(({ questionId }) => questionId),
      questions,
    ) &&
    allExist(
      comments.map(({ answerId }) => answerId),
      answers,
    ),
  'a reply answers a comment of its thread': ({ comments }) => areThreaded(comments, 'answerId', 'replyToId'),
  'the user has no vote on their own answer, and no comment under a locked one': ({ answers, comments }) =>
    answers.every(
      ({ id, authorId, vote, commentsLocked }) =>
        (authorId !== USER_ID || vote === null) &&
        !(commentsLocked && comments.some((one) => one.answerId === id && one.authorId === USER_ID)),
    ),
  'a collection holds an answer once': ({ collections, answers }) =>
    collections.every(({ answerIds }) => allDiffer(answerIds) && allExist(answerIds, answers)),
  'no two collections or questions have one name': ({ collections, questions }) =>
    allDiffer(collections.map(({ name }) => name)) && allDiffer(questions.map(({ title }) => title)),
  'a share goes to another member': ({ shares, members }) =>
    allExist(
      shares.map(({ memberId }) => memberId),
      members.filter(({ id }) => id !== USER_ID),
    ),
};
