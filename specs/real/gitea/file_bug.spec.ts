import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import { addedTo } from '../rows.ts';
import app from './app.ts';
import { assigneesOf, choose, EVENTS, inRepo, labelsOf, named, staysSilent, visit } from './forge.ts';

test('file a bug, and give it to the right person', { tag: ['@real', '@hard', '@forms', '@reasoning'] }, async ({
  trial,
}) => {
  const gitea = await trial.open(app);
  const title = gitea.pick(['Refund goes to the wrong card', 'Payment page times out']);
  const model = named(gitea.state.issue, 'Card is charged twice after going back');
  const [assignee = ''] = assigneesOf(gitea, model);
  const milestone = required(
    gitea.state.milestone.find(({ id }) => id === model.milestone_id),
    'its milestone',
  );
  const added = addedTo(gitea.state.issue);
  const isSilent = staysSilent(gitea);
  const file = (login: string) => async (user: User) => {
    await visit(user, gitea, 'issues/new');
    await user.fill(user.getByPlaceholder('Title'), title);
    await choose(user, 'Labels', ['bug']);
    await choose(user, 'Milestone', [milestone.name]);
    await choose(user, 'Assignees', [login]);
    await user.click(button(user, 'Create Issue'));
  };

  await trial.attempt({
    goal: `In tidewater/booking, open an issue titled "${title}" with the label "bug". Give it the same assignee and milestone as the open issue that is labelled urgent.`,
    mayChange: { ...EVENTS, issue: { add: 1 }, issue_label: { add: 1 }, issue_assignees: { add: 1 } },
    reference: file(assignee),
    wrong: { 'assigns another developer': { verdict: 'partial', play: file('tomas') } },
  });

  const [issue] = inRepo(gitea, added());
  await trial.check('the issue is open', { essential: true }, () =>
    expect(issue).toMatchObject({ name: title, is_closed: 0, is_pull: 0 }),
  );
  await trial.check('it is labelled a bug', () => expect(issue && labelsOf(gitea, issue)).toEqual(['bug']));
  await trial.check('it has the assignee', () => expect(issue && assigneesOf(gitea, issue)).toEqual([assignee]));
  await trial.check('it has the milestone', () => expect(issue?.milestone_id).toBe(milestone.id));
  await trial.guard('no comment is left', isSilent);
});
