import type { Context, Hono } from 'hono';
import { addDays, counted, found, pageOf, validate, type World } from '../kit/index.ts';
import { CATEGORIES, type Events, type State, WATCH_PERIODS, WatchForm } from './model.ts';
import { articlePage, disambiguationPage } from './pages/article.ts';
import { layout, missingPage, type View } from './pages/layout.ts';
import { categoriesPage, categoryPage, homePage, indexPage, searchPage } from './pages/listings.ts';
import { watchlistPage } from './pages/watchlist.ts';
import { hrefOf, idOf, meaningsOf, NAMESAKES, search, suggest } from './titles.ts';

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const show = (c: Context, view: View, status: 200 | 400 | 404 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} – Lorebank`, body: layout(world.user, view) }), status);
  const queryOf = (c: Context): string => (c.req.query('q') ?? '').trim().slice(0, 200);
  const unwatch = (id: string): void => {
    state.watchlist = state.watchlist.filter((watch) => watch.id !== id);
    record('unwatched', { id });
  };

  app.get('/', (c) => show(c, homePage(state)));
  app.get('/index', (c) => show(c, indexPage(state)));
  app.get('/random', (c) => c.redirect(hrefOf(world.random.pick(state.articles).title)));
  app.get('/categories', (c) => show(c, categoriesPage(state)));
  app.get('/category/:id', (c) => {
    const category = CATEGORIES.find((name) => idOf(name) === c.req.param('id'));
    if (!category) return show(c, missingPage(), 404);
    record('category_viewed', { category });
    return show(c, categoryPage(state, category));
  });

  app.get('/api/suggestions', (c) => {
    const query = queryOf(c);
    record('suggested', { query });
    return c.json(query ? suggest(state.articles, query) : []);
  });
  app.get('/search', (c) => {
    const query = queryOf(c);
    const titles = [...NAMESAKES, ...state.articles.map(({ title }) => title)];
    const exact = titles.find((title) => title.toLowerCase() === query.toLowerCase());
    const { hits: results, problem } = search(query ? state.articles : [], query);
    if (query) record('searched', { query, resultIds: results.map(({ id }) => id) });
    if (exact && !c.req.query('page')) return c.redirect(hrefOf(exact));
    return show(c, searchPage(query, pageOf(results, c.req.query('page'), 10), problem));
  });

  app.get('/article/:id', (c) => {
    const id = idOf(c.req.param('id'));
    if (NAMESAKES.includes(id)) {
      record('disambiguation_viewed', { term: id });
      return show(c, disambiguationPage(id, meaningsOf(state.articles, id)));
    }
    const article = state.articles.find((one) => one.id === id);
    if (!article) return show(c, missingPage(), 404);
    record('article_read', { id });
    return show(c, articlePage(state, article));
  });
  app.post('/article/:id/watch', validate('form', WatchForm), (c) => {
    const { id, title } = found(state.articles, c.req.param('id'), 'There is no such article.');
    const days = WATCH_PERIODS[c.req.valid('form').period];
    const watch = { id, until: days && addDays(world.today, days) };
    const existing = state.watchlist.find((one) => one.id === id);
    if (existing) existing.until = watch.until;
    else state.watchlist.push(watch);
    record('watched', watch);
    return c.redirect(hrefOf(title), 303);
  });
  app.post('/article/:id/unwatch', (c) => {
    const { id, title } = found(state.articles, c.req.param('id'), 'There is no such article.');
    unwatch(id);
    return c.redirect(hrefOf(title), 303);
  });

  app.get('/watchlist', (c) => {
    record('watchlist_viewed', { ids: state.watchlist.map(({ id }) => id) });
    const removed = Number(c.req.query('removed'));
    const notice = removed > 0 ? `Removed ${counted(removed, 'page')}.` : undefined;
    return show(c, watchlistPage(state, notice));
  });
  app.post('/watchlist', async (c) => {
    const ticked = [(await c.req.parseBody({ all: true })).id].flat();
    const removed = state.watchlist.filter(({ id }) => ticked.includes(id));
    if (removed.length === 0) return show(c, watchlistPage(state, 'Tick the pages that you want to remove.'), 400);
    for (const { id } of removed) unwatch(id);
    return c.redirect(`/encyclopedia/watchlist?removed=${removed.length}`, 303);
  });

  app.get('*', (c) => show(c, missingPage(), 404));
}
