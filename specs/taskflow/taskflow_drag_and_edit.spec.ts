import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { button } from '../finders.ts';
import { plain } from '../typed.ts';
import { addChecklistItem, cardNow, cardsOf, cardTitle, lane, otherCard } from './board.ts';

test('move one card, update another and rename a third', {
  tag: ['@hard', '@smoke', '@drag-and-drop', '@hover'],
}, async ({ trial }) => {
  const board = await trial.open(taskflow);
  const toMove = board.pick(cardsOf(board.state, 'To Do'));
  const toUpdate = board.pick(cardsOf(board.state, 'In Progress'));
  const toRename = board.pick(cardsOf(board.state, 'Review'));
  const [toCheck, ...untouched] = structuredClone(toUpdate.checklist);
  const item = required(toCheck, 'a checklist item').text;
  const newItem = board.pick([
    'Add rate limiting',
    'Ask for a second review',
    'Write the migration',
    'Update the runbook',
  ]);
  const newTitle = board.pick([
    'Deploy production build',
    'Prepare launch checklist',
    'Verify tax totals',
    'Confirm with legal',
  ]);

  const solve = async (user: User, { moved = toMove.title, saveKey = 'Enter' } = {}): Promise<void> => {
    await user.drag(cardTitle(user, moved), lane(user, 'In Progress'));
    await user.click(cardTitle(user, toUpdate.title));
    await user.click(user.getByRole('checkbox', { name: item, exact: true }));
    await addChecklistItem(user, newItem);
    await user.click(button(user, 'Close card'));
    await user.hover(cardTitle(user, toRename.title));
    await user.click(
      user
        .getByRole('listitem')
        .filter({ has: cardTitle(user, toRename.title) })
        .getByRole('button'),
    );
    await user.fill(user.getByLabel('Card title'), newTitle);
    await user.press(saveKey);
  };

  await trial.attempt({
    goal:
      `Move the card "${toMove.title}" from To Do to In Progress. On the card "${toUpdate.title}", check off "${item}" ` +
      `and add an unchecked checklist item "${newItem}". Then rename the card "${toRename.title}" to "${newTitle}".`,
    mayChange: {
      cards: { edit: { [toMove.id]: ['column', 'rank'], [toUpdate.id]: ['checklist'], [toRename.id]: ['title'] } },
    },
    reference: solve,
    wrong: {
      'types the new title without saving it': {
        verdict: 'partial',
        play: (user) => solve(user, { saveKey: 'Escape' }),
      },
      'drags the wrong card': {
        verdict: 'fail',
        play: (user) => solve(user, { moved: otherCard(board.state, toMove).title }),
      },
    },
    waive: {
      'change POST /api/cards/:id/move position': 'The goal names the column, and no place in it.',
    },
  });

  const checklist = cardNow(board.state, toUpdate.id)?.checklist ?? [];
  const added = checklist.slice(untouched.length + 1);
  await trial.check('the card is in progress', () =>
    expect(cardNow(board.state, toMove.id)?.column).toBe('In Progress'),
  );
  await trial.check('the item is checked off', () => expect(checklist[0]).toMatchObject({ text: item, done: true }));
  await trial.check('the new item is added', () =>
    expect(added.map(({ text, done }) => [plain(text), done])).toEqual([[plain(newItem), false]]),
  );
  await trial.check('the card is renamed', () =>
    expect(plain(cardNow(board.state, toRename.id)?.title)).toBe(plain(newTitle)),
  );
  await trial.guard('the other items are as they were', () =>
    expect(checklist).toEqual(expect.arrayContaining(untouched)),
  );
});
