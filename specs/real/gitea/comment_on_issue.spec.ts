import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { commentBox, openIssue, openIssues, remarksIn } from './forge.ts';
import type { Issue } from './tables.ts';

test('comment on an issue', { tag: ['@real', '@easy', '@forms'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const issue = gitea.pick(openIssues(gitea));
  const other = required(
    openIssues(gitea).find((one) => one !== issue),
    'another open issue',
  );
  const text = 'We will look at this on Monday';
  const added = addedTo(gitea.state.comment);
  const comment = (one: Issue) => async (user: User) => {
    await openIssue(user, gitea, one);
    await user.fill(commentBox(user), text);
    await user.click(button(user, 'Comment'));
  };

  await trial.attempt({
    goal: `In tidewater/booking, post the comment "${text}" on the issue "${issue.name}".`,
    mayChange: { comment: { add: 1 } },
    reference: comment(issue),
    wrong: { 'comments on another': { verdict: 'fail', play: comment(other) } },
  });

  await trial.check('the comment is on the issue', () =>
    expect(remarksIn(added())).toMatchObject([
      { issue_id: issue.id, content: expect.stringMatching(`^${text}\\.?\\s*$`) },
    ]),
  );
});
