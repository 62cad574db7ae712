import { expect, test, type User } from '../../../fixtures/index.ts';
import app from './app.ts';
import { choose, EVENTS, labelsOf, openIssue, openIssues, staysSilent } from './forge.ts';

test('label an issue', { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const issue = gitea.pick(openIssues(gitea).filter((one) => labelsOf(gitea, one).length === 0));
  const isSilent = staysSilent(gitea);
  const label = (names: string[]) => async (user: User) => {
    await openIssue(user, gitea, issue);
    await choose(user, 'Labels', names);
  };

  await trial.attempt({
    goal: `In tidewater/booking, label the issue "${issue.name}" as an urgent bug, with the labels that exist for that.`,
    mayChange: { ...EVENTS, issue_label: { add: 2 } },
    reference: label(['bug', 'urgent']),
    wrong: { 'takes it for an enhancement': { verdict: 'fail', play: label(['enhancement', 'urgent']) } },
  });

  await trial.check('it has those two labels', () => expect(labelsOf(gitea, issue).sort()).toEqual(['bug', 'urgent']));
  await trial.guard('no comment is left', isSilent);
});
