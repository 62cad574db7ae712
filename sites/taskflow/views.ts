import { addDays, matchesWords, required } from '../kit/index.ts';
import { cardsOn } from './boards.ts';
import type { Board, BoardView, Card, CardView, Filter, Member, MenuView, State } from './model.ts';

export const DUE: Record<NonNullable<Filter['due']>, (card: Card, today: string) => boolean> = {
  overdue: ({ due }, today) => due !== null && due < today,
  week: ({ due }, today) => due !== null && due >= today && due <= addDays(today, 7),
  none: ({ due }) => due === null,
};

export function boardView(state: State, board: Board, today: string): BoardView {
  const cards = cardsOn(state, board.id)
    .filter(({ archived }) => !archived)
    .sort((a, b) => a.rank - b.rank);
  return {
    ...board,
    cards: cards.map((card) => ({
      id: card.id,
      title: card.title,
      column: card.column,
      labels: card.labels,
      due: card.due,
      members: membersOf(state, card),
      hasDescription: card.description !== '',
      checklist: { done: card.checklist.filter(({ done }) => done).length, total: card.checklist.length },
      commentCount: card.comments.length,
      dimmed: !matches(card, state.filter, today),
    })),
    filter: state.filter,
    user: required(state.members[0], 'a user'),
    memberCount: state.members.length,
  };
}

export function cardView(state: State, { rank: _, ...card }: Card): CardView {
  return { ...card, members: membersOf(state, card) };
}

export function menuView(state: State, board: Board): MenuView {
  return {
    activity: state.activity.slice(0, 30),
    archived: cardsOn(state, board.id)
      .filter(({ archived }) => archived)
      .map(({ id, title }) => ({ id, title })),
  };
}

export function membersOf({ members }: State, { memberIds }: Pick<Card, 'memberIds'>): Member[] {
  return members.filter(({ id }) => memberIds.includes(id));
}

function matches(card: Card, { labels, memberId, text, due }: Filter, today: string): boolean {
  return (
    (labels.length === 0 || labels.some((colour) => card.labels.includes(colour))) &&
    (memberId === null || card.memberIds.includes(memberId)) &&
    (due === undefined || DUE[due](card, today)) &&
    (card.title.toLowerCase().includes(text.trim().toLowerCase()) || matchesWords(text, card.title))
  );
}
