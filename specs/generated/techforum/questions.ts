import { defineQuestion, say } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { authorOf, comments, isOnlyOne, likesOf, questions, remarkOf } from './kinds.ts';

export const asker = defineQuestion(questions, {
  about: 'who asked',
  says: ({ it }) => [say`who asked ${it}?`, say`which member posted ${it}?`],
  answer: ({ target, state }) => ({ kind: 'text', value: authorOf(state, target) }),
  read: async (user) => /Asked by (.+?) ·/.exec(await user.getByText('Asked by').text())?.[1],
});

export const commentLikes = defineQuestion(comments, {
  about: 'the number of likes',
  fits: ({ target, state }) => target.threadId === null && isOnlyOne(state, target),
  says: ({ it }) => [say`how many likes has ${it} had?`, say`what is the number of likes on ${it}?`],
  answer: ({ target }) => ({ kind: 'number', value: likesOf(target) }),
  read: (user, { target, state }) => button(remarkOf(user, state, target), /^Like/).text(),
});
