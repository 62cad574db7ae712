import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { inRepo, visit } from './forge.ts';

test('make a label', { tag: ['@real', '@medium', '@forms', '@dialogs'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [name, color] = gitea.pick([
    ['hardware', '#0e8a16'],
    ['needs a visit', '#5319e7'],
  ] as const);
  const added = addedTo(gitea.state.label);
  const make = (repo: string) => async (user: User) => {
    await visit(user, gitea, 'labels', repo);
    await user.click(button(user, 'New Label'));
    await user.fill(user.locator('input[name=color]'), color);
    await user.fill(user.getByPlaceholder('Label name'), name);
    await user.click(user.locator('.modal .actions .primary.button'));
  };

  await trial.attempt({
    goal: `Give the repository tidewater/timetable a new label, "${name}", in the colour ${color}.`,
    mayChange: { label: { add: 1 } },
    reference: make('timetable'),
    wrong: { 'makes it in another repository': { verdict: 'fail', play: make('booking') } },
  });

  const made = inRepo(gitea, added(), 'timetable');
  await trial.check('the label is there', { essential: true }, () => expect(made).toMatchObject([{ name }]));
  await trial.check('it has the colour', () => expect(made[0]?.color.toLowerCase()).toBe(color));
});
