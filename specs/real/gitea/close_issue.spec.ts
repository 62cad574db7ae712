import { expect, test, type User } from '../../../fixtures/index.ts';
import app from './app.ts';
import { closeIssue, EVENTS, named, openIssue, staysSilent } from './forge.ts';
import type { Issue } from './tables.ts';

test('close an issue', { tag: ['@real', '@easy', '@search'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const [topic, title] = gitea.pick([
    ['mail that goes to spam', 'Confirmation mail lands in spam'],
    ['who pays the child fare', 'Child fare is applied to 16-year-olds'],
  ] as const);
  const issue = named(gitea.state.issue, title);
  const isSilent = staysSilent(gitea);
  const close = (one: Issue) => async (user: User) => {
    await openIssue(user, gitea, one);
    await closeIssue(user);
  };

  await trial.attempt({
    goal: `In tidewater/booking, close the issue about ${topic}, without a comment.`,
    mayChange: { ...EVENTS, issue: { edit: { [issue.id]: ['is_closed'] } } },
    reference: close(issue),
    wrong: {
      'closes another': { verdict: 'fail', play: close(named(gitea.state.issue, 'Trailer length is not saved')) },
    },
  });

  await trial.check('the issue is closed', () => expect(issue.is_closed).toBe(1));
  await trial.guard('no comment is left', isSilent);
});
