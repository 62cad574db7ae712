import { expect, test, type User } from '../../../fixtures/index.ts';
import { required } from '../../../sites/kit/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { field } from './cms.ts';

test("find the address of an event's branch", { tag: ['@real', '@easy', '@retrieval'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const event = wagtail.pick(wagtail.state.library_eventpage);
  const { title } = rowWhere(wagtail.state.wagtailcore_page, { id: event.id });
  const branch = rowWhere(wagtail.state.library_branch, { id: event.branch_id });
  const other = required(
    wagtail.state.library_branch.find((one) => one !== branch),
    'another branch',
  );
  const read = (id: number) => async (user: User) => {
    await user.navigate(wagtail.url(`snippets/library/branch/edit/${id}/`));
    await user.answer(await field(user, 'address').value());
  };

  await trial.attempt({
    goal: `What is the street address of the branch where "${title}" takes place?`,
    reference: read(branch.id),
    wrong: { "gives another branch's": { verdict: 'fail', play: read(other.id) } },
  });

  await trial.check('it is the address', () => expect(trial).toHaveAnswer({ kind: 'text', value: branch.address }));
});
