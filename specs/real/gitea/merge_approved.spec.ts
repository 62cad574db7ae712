import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { EVENTS, inRepo, named, openIssue, staysSilent } from './forge.ts';
import type { Issue } from './tables.ts';

test('merge the pull request that is approved', { tag: ['@real', '@hard', '@reasoning'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const APPROVAL = 1;
  const approval = required(
    gitea.state.review.find(({ type }) => type === APPROVAL),
    'an approval',
  );
  const pull = required(
    gitea.state.pull_request.find(({ issue_id }) => issue_id === approval.issue_id),
    'its pull request',
  );
  const main = named(inRepo(gitea, gitea.state.branch), 'main');
  const isSilent = staysSilent(gitea);
  const merge = (issue: Issue) => async (user: User) => {
    await openIssue(user, gitea, issue);
    await user.click(button(user, 'Create merge commit'));
    await user.click(button(user, 'Create merge commit'));
  };

  await trial.attempt({
    goal: 'In tidewater/booking, merge the open pull request that has been approved. Keep its branch, and leave no comment.',
    mayChange: {
      ...EVENTS,
      pull_request: { edit: [pull.id] },
      issue: { edit: { [pull.issue_id]: ['is_closed'] } },
      branch: { edit: [main.id] },
      files: true,
    },
    reference: merge(
      required(
        gitea.state.issue.find(({ id }) => id === pull.issue_id),
        'its page',
      ),
    ),
    wrong: {
      'merges the one that needs changes': {
        verdict: 'fail',
        play: merge(named(gitea.state.issue, 'Add the rules for pets')),
      },
    },
  });

  await trial.check('it is merged', () => expect(pull.has_merged).toBe(1));
  await trial.guard('no comment is left', isSilent);
});
