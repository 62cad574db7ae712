import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { EVENTS, named, openIssue, staysSilent } from './forge.ts';

test('change the title of an issue', { tag: ['@real', '@easy', '@forms'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const issue = named(gitea.state.issue, 'Trailer length is not saved');
  const title = gitea.pick(['Trailer and caravan lengths are not saved', 'Length of a towed vehicle is lost']);
  const isSilent = staysSilent(gitea);
  const rename = (to: string) => async (user: User) => {
    await openIssue(user, gitea, issue);
    await user.click(button(user, 'Edit'));
    await user.fill(user.locator('#issue-title-editor input'), to);
    await user.click(button(user, 'Save'));
  };

  await trial.attempt({
    goal: `In tidewater/booking, change the title of the issue about trailers to "${title}".`,
    mayChange: { ...EVENTS, issue: { edit: { [issue.id]: ['name'] } } },
    reference: rename(title),
    wrong: { 'keeps the old title in front': { verdict: 'fail', play: rename(issue.name + title) } },
  });

  await trial.check('it has the new title', () => expect(issue.name).toBe(title));
  await trial.guard('no comment is left', isSilent);
});
