import { expect, test, type User } from '../../../fixtures/index.ts';
import { rowWhere } from '../rows.ts';
import app from './app.ts';
import { edit, field, finishWith, keepsWords, pageTitled, publishing } from './cms.ts';

test("change a page's address", { tag: ['@real', '@medium', '@forms'] }, async ({ trial }) => {
  const wagtail = await trial.open(app);
  const [title, slug] = wagtail.pick([
    ['Home delivery', 'books-by-post'],
    ['Meeting rooms', 'book-a-room'],
  ] as const);
  const page = pageTitled(wagtail, title);
  const hasSameWords = keepsWords(rowWhere(wagtail.state.library_standardpage, { id: page.id }));
  const change = (name: 'slug' | 'seo_title') => async (user: User) => {
    await edit(user, wagtail, page);
    await user.click(user.getByRole('tab', { name: 'Promote' }));
    await user.fill(field(user, name), slug);
    await finishWith(user, 'Publish');
  };

  await trial.attempt({
    goal: `The live page "${title}" should be at /services/${slug}/ from now on. Keep its title.`,
    // Wagtail redirects from the old address by itself.
    mayChange: {
      ...publishing([page], 'slug', 'url_path'),
      library_standardpage: { edit: [page.id] },
      wagtailredirects_redirect: { add: 1 },
    },
    reference: change('slug'),
    wrong: { 'fills in the title tag': { verdict: 'fail', play: change('seo_title') } },
  });

  await trial.check('it is live at that address', () =>
    expect(page).toMatchObject({ url_path: `/home/services/${slug}/`, live: 1 }),
  );
  await trial.guard('its text is the same', hasSameWords);
});
