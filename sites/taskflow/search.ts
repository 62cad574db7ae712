import { matchesWords, parseQuery, refuse } from '../kit/index.ts';
import { allCards, boardWith } from './boards.ts';
import type { Card, Hit, State } from './model.ts';
import { DUE, membersOf } from './views.ts';

const textsOf = ({ title, description, checklist, comments }: Card): string[] => [
  title,
  description,
  ...[...checklist, ...comments].map(({ text }) => text),
];

/** The cards of every board that match; archived ones last. */
export function search(state: State, q: string, today: string): Hit[] {
  const { matches } = parseQuery<Card>(q, {
    text: (value, isPhrase) => (card) =>
      isPhrase
        ? textsOf(card).some((text) => text.toLowerCase().includes(value))
        : matchesWords(value, ...textsOf(card)),
    operators: {
      board: (value) => (card) => matchesWords(value, boardWith(state, card.boardId).name),
      column: (value) => (card) => matchesWords(value, card.column),
      member: (value) => (card) =>
        membersOf(state, card).some((member) =>
          /^@?me$/.test(value) ? member === state.members[0] : matchesWords(value, member.name),
        ),
      due: (value) => {
        const [, isDue] =
          Object.entries(DUE).find(([name]) => name === value) ?? refuse('“due:” takes overdue, week or none.');
        return (card) => isDue(card, today);
      },
      is: (value) => {
        if (value !== 'open' && value !== 'archived') refuse('“is:” takes open or archived.');
        return ({ archived }) => archived === (value === 'archived');
      },
    },
  });
  return allCards(state)
    .filter(matches)
    .sort((a, b) => Number(a.archived) - Number(b.archived) || a.title.localeCompare(b.title))
    .map(({ id, title, column, due, archived, boardId }) => {
      const board = boardWith(state, boardId);
      return { id, title, column, due, archived, boardId: board.id, board: board.name };
    });
}
