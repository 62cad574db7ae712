import { expect, test, type User } from '../../../fixtures/index.ts';
import app from './app.ts';
import { pageTitled, submissionsOf } from './cms.ts';

test('count the people among the responses to a form', { tag: ['@real', '@medium', '@retrieval', '@tables'] }, async ({
  trial,
}) => {
  const wagtail = await trial.open(app);
  const branch = wagtail.pick(['Millbrook', 'Northfield']);
  const form = pageTitled(wagtail, 'Volunteer with us');
  const people = new Set(
    submissionsOf(wagtail)
      .filter((one) => one.branch === branch)
      .map(({ email }) => email),
  );
  const count = (isEachOnce: boolean) => async (user: User) => {
    await user.navigate(wagtail.url(`forms/submissions/${form.id}/`));
    const emails = await user.getByRole('row').filter({ hasText: branch }).getByText(/@/).texts();
    await user.answer(isEachOnce ? new Set(emails).size : emails.length);
  };

  await trial.attempt({
    goal: `How many different people have used the website's form to volunteer at ${branch}?`,
    reference: count(true),
    wrong: { 'counts the responses': { verdict: 'fail', play: count(false) } },
  });

  await trial.check('each person counts once', () =>
    expect(trial).toHaveAnswer({ kind: 'number', value: people.size }),
  );
});
