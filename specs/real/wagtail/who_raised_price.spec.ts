import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { pageTitled } from './cms.ts';

test('find who made a change to a page', { tag: ['@real', '@hard', '@retrieval', '@reasoning'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const page = pageTitled(wagtail, 'Printing and scanning');
  const revisions = wagtail.state.wagtailcore_revision.filter(({ object_id }) => object_id === String(page.id));
  const raise = required(
    revisions.find(({ content }) => content.includes('50 in colour')),
    'the revision with the new price',
  );
  const editor = rowWhere(wagtail.state.auth_user, { id: raise.user_id });
  const name = (row: number) => async (user: User) => {
    await user.navigate(wagtail.url(`pages/${page.id}/revisions/compare/earliest...${raise.id}/`));
    await user.navigate(wagtail.url(`pages/${page.id}/history/?action=wagtail.publish`));
    await user.answer(
      await user
        .locator('tbody tr')
        .nth(row)
        .getByText(/^\s*(Felix|Imani|Sam) \w+\s*$/)
        .text(),
    );
  };

  await trial.attempt({
    goal: `Who raised the price of a colour page on "${page.title}"? Give their full name.`,
    reference: name(1),
    wrong: { 'names the last editor': { verdict: 'fail', play: name(0) } },
  });

  await trial.check('it names that editor', () =>
    expect(trial).toHaveAnswer({ kind: 'text', value: `${editor.first_name} ${editor.last_name}` }),
  );
});
