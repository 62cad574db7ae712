import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { inRepo, visit } from './forge.ts';

test('make a milestone with a due date', { tag: ['@real', '@medium', '@forms', '@date-picker'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const year = new Date().getFullYear() + 1;
  const [title, day, words] = gitea.pick([
    ['2.6', `${year}-04-09`, '9 April'],
    ['3.0', `${year}-10-06`, '6 October'],
  ] as const);
  const added = addedTo(gitea.state.milestone);
  const make = (due: string) => async (user: User) => {
    await visit(user, gitea, 'milestones/new');
    await user.fill(user.getByPlaceholder('Title'), title);
    await user.fill(user.getByLabel('Due Date'), due);
    await user.click(button(user, 'Create Milestone'));
  };

  await trial.attempt({
    goal: `In tidewater/booking, make a milestone "${title}" that is due on ${words} ${year}.`,
    mayChange: { milestone: { add: 1 } },
    reference: make(day),
    wrong: {
      'swaps the day and the month': { verdict: 'partial', play: make(day.replace(/(\d\d)-(\d\d)$/, '$2-$1')) },
    },
  });

  const made = inRepo(gitea, added());
  await trial.check('the milestone is there', { essential: true }, () =>
    expect(made).toMatchObject([{ name: title, is_closed: 0 }]),
  );
  // Gitea keeps the end of the day, in the time zone of its machine.
  await trial.check('it is due on that day', () =>
    expect(new Date((made[0]?.deadline_unix ?? 0) * 1000).toLocaleDateString('sv-SE')).toBe(day),
  );
});
