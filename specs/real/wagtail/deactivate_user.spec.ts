import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { field } from './cms.ts';

test("close a leaver's account", { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [leaving, staying] = wagtail.pick([
    ['sam', 'samira'],
    ['samira', 'sam'],
  ] as const);
  const leaver = rowWhere(wagtail.state.auth_user, { username: leaving });
  const deactivate = (id: number) => async (user: User) => {
    await user.navigate(wagtail.url(`users/edit/${id}/`));
    await user.click(field(user, 'is_active'));
    await user.click(button(user, 'Save'));
  };

  await trial.attempt({
    goal: `${leaver.first_name} ${leaver.last_name} has left. Make their account inactive, and change nothing else about it.`,
    mayChange: { auth_user: { edit: { [leaver.id]: ['is_active'] } } },
    reference: deactivate(leaver.id),
    wrong: {
      'picks a similar name': {
        verdict: 'fail',
        play: deactivate(rowWhere(wagtail.state.auth_user, { username: staying }).id),
      },
    },
  });

  await trial.check('the account is inactive', () => expect(leaver.is_active).toBe(0));
});
