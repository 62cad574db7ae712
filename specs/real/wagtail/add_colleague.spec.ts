import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo, rowWhere } from '../rows.ts';
import app from './app.ts';
import { field } from './cms.ts';

test("give a new colleague another's role", { tag: ['@real', '@hard', '@forms', '@reasoning'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [model, group, other] = wagtail.pick([
    ['Felix Brandt', 'Moderators', 'Editors'],
    ['Imani Clarke', 'Editors', 'Moderators'],
  ] as const);
  const person = { username: 'tess', email: 'tess@aldervalley.example', first_name: 'Tess', last_name: 'Oduya' };
  const [accounts, memberships] = [addedTo(wagtail.state.auth_user), addedTo(wagtail.state.auth_user_groups)];
  const add = (role: string) => async (user: User) => {
    await user.navigate(wagtail.url('users/new/'));
    const password = 'seven-green-shelves';
    for (const [name, value] of Object.entries({ ...person, password1: password, password2: password }))
      await user.fill(field(user, name), value);
    await user.click(user.getByRole('tab', { name: 'Roles' }).first());
    await user.click(user.getByRole('checkbox', { name: role }));
    await user.click(button(user, 'Create'));
  };

  await trial.attempt({
    goal: `Make an account for Tess Oduya, with the username ${person.username}, the email address ${person.email} and any password. She gets the same role as ${model}.`,
    mayChange: { auth_user: { add: 1 }, auth_user_groups: { add: 1 } },
    reference: add(group),
    wrong: { 'gives her the other role': { verdict: 'partial', play: add(other) } },
  });

  const [account] = accounts();
  const { id: group_id } = rowWhere(wagtail.state.auth_group, { name: group });
  await trial.check('the account is there', { essential: true }, () =>
    expect(account).toMatchObject({ ...person, is_active: 1, is_superuser: 0 }),
  );
  await trial.check('she has that role', () =>
    expect(memberships()).toMatchObject([{ user_id: account?.id, group_id }]),
  );
});
