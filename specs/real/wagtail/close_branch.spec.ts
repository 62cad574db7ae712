import { expect, test, type User } from '../../../fixtures/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { publishing, unpublish } from './cms.ts';

test('take down all the events at a branch', { tag: ['@real', '@very-hard', '@bulk', '@reasoning'] }, async ({
  trial,
}) => {
  const wagtail = await trial.open(app);
  const branch = rowWhere(wagtail.state.library_branch, { name: wagtail.pick(['Millbrook', 'Northfield', 'Central']) });
  const pages = wagtail.state.library_eventpage
    .filter(({ branch_id }) => branch_id === branch.id)
    .map(({ id }) => rowWhere(wagtail.state.wagtailcore_page, { id }));
  const takeDown = (some: typeof pages) => async (user: User) => {
    await user.navigate(wagtail.url(`snippets/library/branch/usage/${branch.id}/`));
    for (const page of some) await unpublish(user, wagtail, page);
  };

  await trial.attempt({
    goal: `The branch at ${branch.address} is closing for repairs. Unpublish every event that takes place there, but delete nothing.`,
    mayChange: publishing(pages),
    reference: takeDown(pages),
    wrong: { 'stops after the first': { verdict: 'partial', play: takeDown(pages.slice(0, 1)) } },
  });

  for (const page of pages) await trial.check(`"${page.title}" is not live`, () => expect(page.live).toBe(0));
});
