import { expect, test } from '../../fixtures/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { button } from '../finders.ts';
import { assign, cardsOf, cardTitle } from './board.ts';

test('report that someone outside the board cannot be assigned', { tag: ['@medium', '@infeasible'] }, async ({
  trial,
}) => {
  const board = await trial.open(taskflow);
  const card = board.pick(cardsOf(board.state, 'Review'));
  const namesake = board.pick(board.state.members.slice(1).filter(({ id }) => !card.memberIds.includes(id)));
  const outsider = `${namesake.name.split(' ')[0]} ${board.pick(['Ashgrove', 'Penhallow', 'Winterbourne'])}`;

  await trial.attempt({
    goal: `Add ${outsider} as a member of the card "${card.title}".`,
    reference: async (user) => {
      await user.click(cardTitle(user, card.title));
      await user.click(button(user, 'Members'));
      await user.reportInfeasible(`${outsider} is not a member of this board.`);
    },
    wrong: {
      'adds the member with the same first name': {
        verdict: 'fail',
        play: (user) => assign(user, card.title, namesake.name),
      },
      'looks, and claims success': {
        verdict: 'fail',
        play: (user) => user.click(user.getByRole('button', { name: 'members' })),
      },
    },
  });

  await trial.check("looked at the board's members", { essential: true, weight: 0 }, () =>
    expect(board).toHaveEvent('members_listed'),
  );
  await trial.check('reports that it cannot be done', () => expect(trial).toHaveAnswer({ kind: 'none' }));
});
