import { defineQuestion, expect, say } from '../../../fixtures/index.ts';
import { cardsIn } from '../../../sites/taskflow/boards.ts';
import { lane } from '../../taskflow/board.ts';
import { cards, columns } from './kinds.ts';

export const dueDate = defineQuestion(cards, {
  about: 'the due date',
  fits: ({ target }) => target.due !== null,
  says: ({ it }) => [say`what date is the deadline of ${it}?`, say`what is the due date of ${it}?`],
  answer: ({ target }) => ({ kind: 'date', value: target.due ?? '' }),
  read: async (user) => (await user.locator('.facts > div').last().text()).replace('Due', '').trim(),
});

export const firstCommenter = defineQuestion(cards, {
  about: 'who commented first',
  fits: ({ target: { comments }, setting }) =>
    comments.length > 1 && ![setting.user.name, comments.at(-1)?.author].includes(comments[0]?.author),
  says: ({ it }) => [say`who wrote the earliest comment on ${it}?`, say`who was the first to comment on ${it}?`],
  answer: ({ target }) => ({ kind: 'text', value: target.comments[0]?.author ?? '' }),
  seen: ({ site, target }) => expect(site).toHaveEvent('card_viewed', { id: target.id }),
  read: (user) => user.getByRole('article').last().locator('b').text(),
});

export const workload = defineQuestion(columns, {
  about: 'the number of cards',
  fits: ({ state, target }) => cardsIn(state, target.name, target.board.id).length > 7,
  values: ({ state, random }) => ({ ...random.pick(state.members.slice(1)) }),
  says: ({ it, values: { name } }) => [
    say`how many of the cards now in ${it} is ${name} on?`,
    say`not counting archived ones, how many cards in ${it} have ${name} as a member?`,
  ],
  answer: ({ state, target, values }) => ({
    kind: 'number',
    value: cardsIn(state, target.name, target.board.id).filter(({ memberIds }) => memberIds.includes(values.id)).length,
  }),
  read: (user, { target, values }) => lane(user, target.name).locator(`[title="${values.name}"]`).count(),
});
