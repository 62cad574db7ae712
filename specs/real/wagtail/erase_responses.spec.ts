import { expect, test, type User } from '../../../fixtures/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { pageTitled, submissionsOf } from './cms.ts';

test("erase one person's responses to a form", { tag: ['@real', '@hard', '@tables', '@bulk'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const name = wagtail.pick(['Leo Marsh', 'Ruth Adeyemi']);
  const form = pageTitled(wagtail, 'Volunteer with us');
  const theirs = submissionsOf(wagtail)
    .filter((one) => one.name === name)
    .map(({ id }) => id);
  const erase = (ids: number[]) => async (user: User) => {
    await user.navigate(wagtail.url(`forms/submissions/${form.id}/`));
    for (const id of ids) await user.click(user.locator(`input[type=checkbox][value="${id}"]`));
    await user.click(user.getByText(/^\s*Delete/).first());
    await user.click(button(user, /Delete|Yes/));
  };

  await trial.attempt({
    goal: `${name} has asked to be forgotten. Delete all that they sent through the form for volunteers.`,
    mayChange: { wagtailforms_formsubmission: { remove: theirs } },
    reference: erase(theirs),
    wrong: { 'misses the second response': { verdict: 'partial', play: erase(theirs.slice(0, 1)) } },
  });

  for (const id of theirs)
    await trial.check(`response ${id} is gone`, () =>
      expect(submissionsOf(wagtail).map((one) => one.id)).not.toContain(id),
    );
});
