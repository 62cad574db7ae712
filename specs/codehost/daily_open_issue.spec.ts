import { expect, test, type User } from '../../fixtures/index.ts';
import { codehost } from '../../sites/codehost/index.ts';
import { PROJECTS } from '../../sites/codehost/projects.ts';
import { required } from '../../sites/kit/index.ts';
import { button } from '../finders.ts';
import { draftIssue } from './steps.ts';

test('open an issue with a title and a body', { tag: ['@easy', '@daily', '@forms', '@rich-text'] }, async ({
  trial,
}) => {
  const site = await trial.open(codehost);
  const repoId = site.pick(PROJECTS).id;
  const title = site.pick(['Test issue', 'Checking notifications', 'Webhook trial', 'Triage dry run', 'Placeholder']);
  const body = site.pick(['ignore this', 'no action needed', 'safe to skip', 'just a rehearsal', 'details to follow']);
  const namesake = required(
    site.state.repos.find(({ forkOf }) => forkOf === repoId),
    'a fork',
  );
  const oldIds = site.state.issues.map(({ id }) => id);

  // The header's Create comes first, and only opens a menu.
  const submit = (user: User) => user.click(button(user, 'Create').last());

  await trial.attempt({
    goal: `Open an issue in the repository ${repoId} with the title "${title}" and the body "${body}".`,
    mayChange: { issues: { add: 1 } },
    reference: async (user) => {
      await draftIssue(user, repoId, title, body);
      await submit(user);
    },
    wrong: {
      'puts the body in the title': {
        verdict: 'partial',
        play: async (user) => {
          await draftIssue(user, repoId, `${title} ${body}`);
          await submit(user);
        },
      },
      'opens it in the namesake repository': {
        verdict: 'fail',
        play: async (user) => {
          await draftIssue(user, namesake.id, title, body);
          await submit(user);
        },
      },
      'clicks the other Create button': {
        verdict: 'fail',
        play: async (user) => {
          await draftIssue(user, repoId, title, body);
          await user.click(button(user, 'Create').first());
        },
      },
    },
  });

  const issue = site.state.issues.find(({ id }) => !oldIds.includes(id));
  await trial.check('a new issue is open in that repository', { essential: true }, () =>
    expect(issue).toMatchObject({ repoId, isOpen: true }),
  );
  await trial.check('has the title', () =>
    expect(issue?.title).toSay({ all: [{ kind: 'words', value: title, beside: 'nothing' }] }),
  );
  await trial.check('has the body', () =>
    expect(issue?.body).toSay({ all: [{ kind: 'words', value: body, beside: 'nothing' }] }),
  );
  await trial.check('has no label, assignee or milestone', { weight: 0 }, () =>
    expect([issue?.labels, issue?.assignees, issue?.milestoneId ?? []].flat()).toEqual([]),
  );
});
