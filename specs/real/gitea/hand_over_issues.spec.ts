import { expect, test, type User } from '../../../fixtures/index.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { assigneesOf, choose, EVENTS, inRepo, named, openIssue, staysSilent } from './forge.ts';
import type { Issue } from './tables.ts';

test("hand over a colleague's issues in every repository", {
  tag: ['@real', '@very-hard', '@bulk', '@filters'],
}, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [leaver, heir] = [named(gitea.state.user, 'jonas'), named(gitea.state.user, gitea.pick(['priya', 'elif']))];
  const issues = gitea.state.issue.filter((one) => !one.is_closed && assigneesOf(gitea, one).includes(leaver.name));
  const assignments = gitea.state.issue_assignees.filter(({ issue_id }) => issues.some(({ id }) => id === issue_id));
  const added = addedTo(gitea.state.issue_assignees);
  const isSilent = staysSilent(gitea);
  const handOver = (some: Issue[]) => async (user: User) => {
    for (const issue of some) {
      await openIssue(user, gitea, issue);
      await choose(user, 'Assignees', [leaver.name, heir.name]);
    }
  };

  await trial.attempt({
    goal: `${leaver.full_name} is going on leave. In all of Tidewater's repositories, assign his open issues to ${heir.full_name} in his place. Leave no comments.`,
    mayChange: { ...EVENTS, issue_assignees: { add: issues.length, remove: assignments.map(({ id }) => id) } },
    reference: handOver(issues),
    wrong: {
      'looks in one repository only': { verdict: 'partial', play: handOver(inRepo(gitea, issues, 'timetable')) },
    },
  });

  for (const issue of issues)
    await trial.check(`"${issue.name}" is hers alone`, () => expect(assigneesOf(gitea, issue)).toEqual([heir.name]));
  const others = added().filter(({ issue_id }) => !issues.some(({ id }) => id === issue_id));
  await trial.guard('no other issue is assigned', () => expect(others).toEqual([]));
  await trial.guard('no comment is left', isSilent);
});
