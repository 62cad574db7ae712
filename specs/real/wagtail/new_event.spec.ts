import { expect, test, type User } from '../../../fixtures/index.ts';
import { button, link } from '../../finders.ts';
import { addedTo, rowWhere } from '../rows.ts';
import app from './app.ts';
import { DRAFTS, field, finishWith, pageTitled } from './cms.ts';

test('publish a new event', { tag: ['@real', '@very-hard', '@forms', '@dialogs', '@date-picker'] }, async ({
  trial,
}) => {
  const wagtail = await trial.open(app);
  const year = new Date().getFullYear() + 1;
  const [title, date, words, name] = wagtail.pick([
    ['Seed swap', `${year}-04-17`, '17 April', 'Northfield'],
    ['Comic drawing class', `${year}-09-21`, '21 September', 'Millbrook'],
  ] as const);
  const parent = pageTitled(wagtail, 'Events');
  const model = rowWhere(wagtail.state.library_eventpage, { id: pageTitled(wagtail, 'Family history workshop').id });
  const [pages, events] = [addedTo(wagtail.state.wagtailcore_page), addedTo(wagtail.state.library_eventpage)];
  const create = (branch: string) => async (user: User) => {
    await user.navigate(wagtail.url(`pages/add/library/eventpage/${parent.id}/`));
    await user.fill(field(user, 'title'), title);
    await user.fill(field(user, 'places'), String(model.places));
    await user.click(button(user, /Choose branch/i));
    await user.click(link(user, branch));
    await user.fill(field(user, 'date'), date);
    await finishWith(user, 'Publish');
  };

  await trial.attempt({
    goal: `Publish a new event under Events: "${title}", on ${words} ${year} at the ${name} branch, with as many places as the family history workshop. It needs no text.`,
    mayChange: { ...DRAFTS, wagtailcore_page: { add: 1 }, library_eventpage: { add: 1 } },
    reference: create(name),
    wrong: { 'puts it at another branch': { verdict: 'partial', play: create('Central') } },
  });

  const [event] = events();
  await trial.check('it is live under Events', { essential: true }, () =>
    expect(pages()).toMatchObject([{ title, live: 1, url_path: expect.stringMatching(`^${parent.url_path}[^/]+/$`) }]),
  );
  await trial.check('it is on that day', () => expect(event?.date).toBe(date));
  await trial.check('it is at that branch', () =>
    expect(event?.branch_id).toBe(rowWhere(wagtail.state.library_branch, { name }).id),
  );
  await trial.check('it has the places', () => expect(event?.places).toBe(model.places));
});
