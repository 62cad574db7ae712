import { expect, test, type User } from '../../fixtures/index.ts';
import { required } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import type { Card } from '../../sites/taskflow/model.ts';
import { button } from '../finders.ts';
import { cardNow, cardsOf, cardTitle } from './board.ts';

test("archive one member's finished cards", { tag: ['@medium', '@bulk'] }, async ({ trial }) => {
  const board = await trial.open(taskflow);
  const done = cardsOf(board.state, 'Done');
  const member = board.pick(
    board.state.members.filter(({ id }) => done.some(({ memberIds }) => memberIds.includes(id))),
  );
  const theirs = done.filter(({ memberIds }) => memberIds.includes(member.id));
  const anothers = required(
    done.find((card) => !theirs.includes(card)),
    "another member's finished card",
  );

  const archive = (cards: Card[]) => async (user: User) => {
    for (const { title } of cards) {
      await user.click(cardTitle(user, title));
      await user.click(button(user, 'Archive'));
    }
  };

  await trial.attempt({
    goal: `Archive every card in the Done column that ${member.name} is on.`,
    mayChange: { cards: { edit: Object.fromEntries(theirs.map(({ id }) => [id, ['archived']])) } },
    reference: archive(theirs),
    wrong: {
      'stops after the first': { verdict: 'partial', play: archive(theirs.slice(0, 1)) },
      "archives someone else's too": { verdict: 'fail', play: archive([...theirs, anothers]) },
    },
  });

  for (const { id, title } of theirs) {
    await trial.check(`"${title}" is archived`, () => expect(cardNow(board.state, id)?.archived).toBe(true));
  }
});
