import { allCards } from '../../../sites/taskflow/boards.ts';

const place = ({ boards }, random) => {
  const { id, columns } = random.pick(boards);
  return { boardId: id, column: random.pick([...columns, 'Nowhere']) };
};
const inColumn = (state, random) => {
  const { boardId, column } = place(state, random);
  return { path: { boards: boardId }, json: { column, name: `Stage ${random.int(1, 9)}` } };
};
const onPart =
  (field, parameter, fits = () => true) =>
  (state, random) => {
    const parts = allCards(state).flatMap((card) =>
      card[field].filter((part) => fits(part, state)).map(({ id }) => ({ cards: card.id, [parameter]: id })),
    );
    return parts.length > 0 ? { path: random.pick(parts) } : undefined;
  };
const onItem = onPart('checklist', 'item');
const onOwnComment = onPart('comments', 'comment', ({ author }, { members }) => author === members[0].name);

export const examples = {
  'POST /api/cards': (state, random) => ({ json: { ...place(state, random), title: 'Plan' } }),
  'POST /api/cards/:id/move': (state, random) => ({ json: { ...place(state, random), position: random.int(0, 8) } }),
  'PATCH /api/cards/:id/checklist/:item': onItem,
  'PATCH /api/cards/:id/comments/:comment': onOwnComment,
  'DELETE /api/cards/:id/comments/:comment': onOwnComment,
  'PATCH /api/boards/:id/columns': inColumn,
  ...Object.fromEntries(
    ['delete', 'shift', 'sort', 'archive'].map((job) => [`POST /api/boards/:id/columns/${job}`, inColumn]),
  ),
};
