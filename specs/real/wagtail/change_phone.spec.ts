import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { button } from '../../finders.ts';
import app from './app.ts';
import { field } from './cms.ts';

test("change a branch's phone number", { tag: ['@real', '@easy', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const branch = wagtail.pick(wagtail.state.library_branch);
  const other = required(
    wagtail.state.library_branch.find((one) => one !== branch),
    'another branch',
  );
  const phone = '555-0163';
  const change = (id: number) => async (user: User) => {
    await user.navigate(wagtail.url(`snippets/library/branch/edit/${id}/`));
    await user.fill(field(user, 'phone'), phone);
    await user.click(button(user, 'Save'));
  };

  await trial.attempt({
    goal: `The ${branch.name} branch has a new phone number, ${phone}. Update its record.`,
    mayChange: { library_branch: { edit: { [branch.id]: ['phone'] } } },
    reference: change(branch.id),
    wrong: { "changes another branch's": { verdict: 'fail', play: change(other.id) } },
  });

  await trial.check('it has the new number', () => expect(branch.phone).toBe(phone));
});
