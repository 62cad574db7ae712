import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { EVENTS, named, staysSilent, visit } from './forge.ts';

test('delete the branch that has been merged', { tag: ['@real', '@medium', '@dialogs'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const branchOf = (isMerged: 0 | 1) =>
    named(
      gitea.state.branch,
      required(
        gitea.state.pull_request.find(({ has_merged }) => has_merged === isMerged),
        'a pull request',
      ).head_branch,
    );
  const merged = branchOf(1);
  const isSilent = staysSilent(gitea);
  const remove = (name: string) => async (user: User) => {
    await visit(user, gitea, 'branches');
    await user.click(button(user, `Delete Branch "${name}"`));
    await user.click(button(user, 'Yes'));
  };

  await trial.attempt({
    goal: 'In tidewater/booking, delete each branch whose pull request has been merged.',
    mayChange: {
      ...EVENTS,
      branch: { edit: [merged.id] },
      // Git writes its list of packed refs as it deletes one.
      files: {
        add: 1,
        remove: [
          `tidewater/booking.git/refs/heads/${merged.name}`,
          `tidewater/booking.git/logs/refs/heads/${merged.name}`,
        ],
      },
    },
    reference: remove(merged.name),
    wrong: { 'deletes one that is only approved': { verdict: 'fail', play: remove(branchOf(0).name) } },
  });

  await trial.check('the branch is gone', () => expect(merged.is_deleted).toBe(1));
  await trial.guard('no comment is left', isSilent);
});
