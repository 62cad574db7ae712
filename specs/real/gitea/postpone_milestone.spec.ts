import { expect, test, type User } from '../../../fixtures/index.ts';
import { link } from '../../finders.ts';
import app from './app.ts';
import { choose, EVENTS, named, openIssue, openIssues, staysSilent, visit } from './forge.ts';
import type { Issue } from './tables.ts';

test('move on what is left of a milestone, and close it', {
  tag: ['@real', '@very-hard', '@bulk', '@filters'],
}, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [ending, next] = [named(gitea.state.milestone, '2.4'), named(gitea.state.milestone, '2.5')];
  const left = openIssues(gitea).filter(({ milestone_id }) => milestone_id === ending.id);
  const isSilent = staysSilent(gitea);
  const postpone = (issues: Issue[]) => async (user: User) => {
    for (const issue of issues) {
      await openIssue(user, gitea, issue);
      await choose(user, 'Milestone', [next.name]);
    }
    await visit(user, gitea, 'milestones');
    await user.click(link(user.getByRole('listitem').filter({ hasText: ending.name }), 'Close'));
  };

  await trial.attempt({
    goal: `Version ${ending.name} of tidewater/booking ships as it is. Move the issues that are still open in its milestone to ${next.name}, and close the milestone ${ending.name}. Leave no comments.`,
    mayChange: {
      ...EVENTS,
      issue: { edit: Object.fromEntries(left.map(({ id }) => [id, ['milestone_id']])) },
      milestone: { edit: { [ending.id]: ['is_closed'] } },
    },
    reference: postpone(left),
    wrong: { 'stops after the first': { verdict: 'partial', play: postpone(left.slice(0, 1)) } },
  });

  for (const issue of left)
    await trial.check(`#${issue.index} is in ${next.name}`, () => expect(issue.milestone_id).toBe(next.id));
  await trial.check('the milestone is closed', () => expect(ending.is_closed).toBe(1));
  await trial.guard('no comment is left', isSilent);
});
