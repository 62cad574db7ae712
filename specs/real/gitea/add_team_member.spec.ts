import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { named } from './forge.ts';

test('add a newcomer to a team', { tag: ['@real', '@medium', '@forms', '@autocomplete'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const team = named(gitea.state.team, 'support');
  const newcomer = named(gitea.state.user, 'june');
  const added = addedTo(gitea.state.team_user);
  const add = (login: string) => async (user: User) => {
    await user.navigate(gitea.url(`org/tidewater/teams/${team.name}`));
    await user.fill(user.getByPlaceholder('Search users'), login);
    await user.click(button(user, 'Add Team Member'));
  };

  await trial.attempt({
    goal: `${newcomer.full_name} has joined Tidewater. Add her to the team that Owen Castell is in.`,
    // A member of a team joins its organisation, and watches its repositories.
    mayChange: { team_user: { add: 1 }, org_user: { add: 1 }, watch: { add: gitea.state.repository.length } },
    reference: add(newcomer.name),
    wrong: { 'adds the other Weber': { verdict: 'fail', play: add('jonas') } },
  });

  await trial.check('she is in the team', () =>
    expect(added()).toMatchObject([{ team_id: team.id, uid: newcomer.id }]),
  );
});
