import { expect, test, type User } from '../../../fixtures/index.ts';
import app from './app.ts';
import { named, openIssue, remarksIn } from './forge.ts';

test('find the last word in a discussion', { tag: ['@real', '@easy', '@retrieval'] }, async ({ trial }) => {
  const gitea = await trial.open(app);
  const issue = named(gitea.state.issue, 'Card is charged twice after going back');
  const counts = remarksIn(gitea.state.comment)
    .filter(({ issue_id }) => issue_id === issue.id)
    .flatMap(({ content }) => /(\d+) bookings/.exec(content)?.[1] ?? []);
  const read = (index: number) => async (user: User) => {
    await openIssue(user, gitea, issue);
    await user.answer(
      /\d+/.exec(
        await user
          .getByText(/\d+ bookings/)
          .nth(index)
          .text(),
      )?.[0],
    );
  };

  await trial.attempt({
    goal: 'Some passengers of tidewater/booking had their cards charged twice. In the end, how many bookings need a refund?',
    reference: read(-1),
    wrong: { 'gives the first estimate': { verdict: 'fail', play: read(0) } },
  });

  await trial.check('the count is the final one', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: Number(counts.at(-1)) }),
  );
});
