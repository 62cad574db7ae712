import type { Context, Hono } from 'hono';
import { found, type Paged, pageOf, type World } from '../kit/index.ts';
import { findPapers, SUBJECTS } from '../kit/papers.ts';
import { bibtexOf } from './bibtex.ts';
import type { Events, Preprint, State, Version } from './model.ts';
import { abstractPage } from './pages/abstract.ts';
import { layout, missingPage, type View } from './pages/layout.ts';
import { bookmarksPage, homePage, searchPage, subjectPage } from './pages/listings.ts';
import { keyIn, readSearch, search, sorted } from './search.ts';

const PAGE_SIZE = 10;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const show = (c: Context, view: View, status: 200 | 404 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} | Draftshelf`, body: layout(world.user, view) }), status);
  const listed = (
    list: Events['listed']['list'],
    all: Preprint[],
    page?: string,
    size = PAGE_SIZE,
  ): Paged<Preprint> => {
    const paged = pageOf(all, page, size);
    record('listed', { list, ids: paged.items.map(({ id }) => id) });
    return paged;
  };
  const isBookmarked = (id: string): boolean => state.bookmarks.some((bookmark) => bookmark.id === id);
  /** `1706.03762v2` names a version, and a bare id the latest. */
  const resolve = (name: string): { paper?: Preprint; version?: Version } => {
    const [, id, number] = /^([\d.]+)(?:v(\d+))?$/.exec(name) ?? [];
    const paper = state.preprints.find((one) => one.id === id);
    return { paper, version: number ? paper?.versions[Number(number) - 1] : paper?.versions.at(-1) };
  };

  app.get('/', (c) => show(c, homePage(state, listed('home', sorted(state.preprints, 'newest'), '1', 4))));
  app.get('/list/:subject', (c) => {
    const subject = keyIn(SUBJECTS, c.req.param('subject'));
    if (!subject) return show(c, missingPage(), 404);
    const papers = search(state.preprints, { query: '', field: 'all', subject, order: 'newest' });
    return show(c, subjectPage(subject, listed('subject', papers, c.req.query('page'))));
  });
  app.get('/search', (c) => {
    const asked = readSearch(c.req.query());
    record('searched', asked);
    const name = asked.query.replace(/^draftshelf:\s*/i, '');
    if (resolve(name).version) return c.redirect(`/preprints/abs/${name}`);
    const { problem } = findPapers(state.preprints, asked.query);
    return show(c, searchPage(asked, listed('search', search(state.preprints, asked), c.req.query('page')), problem));
  });

  app.get('/abs/:name', (c) => {
    const { paper, version } = resolve(c.req.param('name'));
    if (!paper) return show(c, missingPage(), 404);
    if (!version) return c.redirect(`/preprints/abs/${paper.id}?instead`);
    record('abstract_viewed', { id: paper.id, version: version.number });
    return show(c, abstractPage(paper, version, isBookmarked(paper.id), c.req.query('instead') !== undefined));
  });
  app.get('/bibtex/:name', (c) => {
    const { paper, version } = resolve(c.req.param('name'));
    if (!paper || !version) return show(c, missingPage(), 404);
    record('bibtex_downloaded', { id: paper.id, version: version.number });
    return c.body(bibtexOf(paper, version), 200, {
      'content-type': 'application/x-bibtex; charset=utf-8',
      'content-disposition': `attachment; filename="${paper.id}v${version.number}.bib"`,
    });
  });

  const pageThatAsked = (c: Context, id: string): string => {
    const name = `${id}v${c.req.query('version')}`;
    return `/preprints/abs/${resolve(name).version ? name : id}`;
  };
  app.get('/bookmarks', (c) => {
    const papers = state.preprints.filter(({ id }) => isBookmarked(id));
    return show(c, bookmarksPage(listed('bookmarks', papers, c.req.query('page'))));
  });
  app.post('/bookmarks/:id', (c) => {
    const { id } = found(state.preprints, c.req.param('id'), 'There is no paper with this id.');
    if (!isBookmarked(id)) state.bookmarks.push({ id });
    record('bookmarked', { id });
    return c.redirect(pageThatAsked(c, id), 303);
  });
  app.post('/bookmarks/:id/remove', (c) => {
    const { id } = found(state.preprints, c.req.param('id'), 'There is no paper with this id.');
    state.bookmarks = state.bookmarks.filter((bookmark) => bookmark.id !== id);
    record('bookmark_removed', { id });
    return c.redirect(c.req.query('from') === 'list' ? '/preprints/bookmarks' : pageThatAsked(c, id), 303);
  });

  app.get('*', (c) => show(c, missingPage(), 404));
}
