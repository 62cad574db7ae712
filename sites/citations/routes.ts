import type { Context, Hono } from 'hono';
import { findAll, found, type Paged, pageOf, validate, type World } from '../kit/index.ts';
import { findPapers } from '../kit/papers.ts';
import { type Events, SaveForm, SHELVES, type State, type Work } from './model.ts';
import { authorPage } from './pages/author.ts';
import { layout, missingPage, type View } from './pages/layout.ts';
import { citedByPage, homePage, libraryPage, searchPage } from './pages/listings.ts';
import { workPage } from './pages/work.ts';
import { readFilters, search, worksBy } from './search.ts';

const PAGE_SIZE = 10;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const show = (c: Context, view: View, status: 200 | 404 = 200): Response | Promise<Response> => {
    if (view.counted?.length) record('counts_shown', { ids: view.counted.map(({ id }) => id) });
    return c.html(world.page({ title: `${view.title} · Citegrove`, body: layout(world.user, view) }), status);
  };
  const paged = (c: Context, works: Work[]): Paged<Work> => pageOf(works, c.req.query('page'), PAGE_SIZE);
  /** To the page of this site that held the form. */
  const goBack = (c: Context): Response =>
    c.redirect(
      /^https?:\/\/[^/]+(\/citations\/.*)/.exec(c.req.header('referer') ?? '')?.[1] ?? '/citations/library',
      303,
    );

  app.get('/', (c) => show(c, homePage(state)));
  app.get('/search', (c) => {
    const filters = readFilters(c.req.query());
    record('searched', filters);
    const authors = filters.query
      ? findAll(state.authors, filters.query, ({ name }) => [name], {
          author: ({ name }) => [name],
          institute: ({ institute }) => [institute],
        }).hits
      : [];
    const problem = authors.length > 0 ? undefined : findPapers(state.works, filters.query).problem;
    return show(c, searchPage(state, filters, paged(c, search(state.works, filters)), authors, problem));
  });
  app.get('/paper/:id', (c) => {
    const work = state.works.find(({ id }) => id === c.req.param('id'));
    if (!work) return show(c, missingPage(), 404);
    record('work_viewed', { id: work.id });
    return show(c, workPage(state, work));
  });
  app.get('/paper/:id/cited-by', (c) => {
    const work = state.works.find(({ id }) => id === c.req.param('id'));
    if (!work) return show(c, missingPage(), 404);
    record('cited_by_viewed', { id: work.id });
    const filters = readFilters(c.req.query());
    const citing = state.works.filter(({ id }) => work.citedBy.includes(id));
    return show(c, citedByPage(state, work, filters, paged(c, search(citing, filters))));
  });

  app.get('/author/:id', (c) => {
    const author = state.authors.find(({ id }) => id === c.req.param('id'));
    if (!author) return show(c, missingPage(), 404);
    record('author_viewed', { id: author.id });
    return show(c, authorPage(state, author, worksBy(state.works, author)));
  });
  app.post('/author/:id/:action{follow|unfollow}', (c) => {
    const { id } = found(state.authors, c.req.param('id'), 'There is no such profile.');
    const follows = c.req.param('action') === 'follow';
    if (!follows) state.following = state.following.filter((one) => one.id !== id);
    else if (!state.following.some((one) => one.id === id)) state.following.push({ id });
    record(follows ? 'followed' : 'unfollowed', { id });
    return c.redirect(`/citations/author/${id}`, 303);
  });

  app.get('/library', (c) => {
    const shelf = SHELVES.find((name) => name === c.req.query('shelf'));
    const ids = state.library.filter((entry) => !shelf || entry.shelf === shelf).map(({ id }) => id);
    return show(
      c,
      libraryPage(
        state,
        shelf,
        paged(
          c,
          state.works.filter(({ id }) => ids.includes(id)),
        ),
      ),
    );
  });
  app.post('/library/:id', validate('form', SaveForm), (c) => {
    const { id } = found(state.works, c.req.param('id'), 'There is no such paper.');
    const { shelf } = c.req.valid('form');
    const entry = state.library.find((one) => one.id === id);
    if (entry) entry.shelf = shelf;
    else state.library.push({ id, shelf });
    record('saved', { id, shelf });
    return goBack(c);
  });
  app.post('/library/:id/remove', (c) => {
    const { id } = found(state.works, c.req.param('id'), 'There is no such paper.');
    state.library = state.library.filter((one) => one.id !== id);
    record('unsaved', { id });
    return goBack(c);
  });

  app.get('*', (c) => show(c, missingPage(), 404));
}
