import type { Context, Hono } from 'hono';
import { found, pageOf, refuse, validate, type World } from '../kit/index.ts';
import { fieldsIn } from './fields.ts';
import { FILTERS, runScreen } from './filters.ts';
import type { Content, Events, PageData, Results, State, Stock } from './model.ts';
import { NewAlert, ScreenName, ScreenRequest, Watch } from './requests.ts';
import { PAGE_SIZE } from './ui/constants.ts';
import { alertRows, companiesMatching, csvOf, quoteOf, sectorMaps, tableOf, watchlistTable } from './views.ts';

const MAX_SUGGESTIONS = 8;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, today } = world;
  const stockWith = (ticker: string): Stock | undefined => state.stocks.find((stock) => stock.ticker === ticker);
  const listed = (ticker: string): Stock => stockWith(ticker) ?? refuse(`No stock has the ticker ${ticker}.`, 404);

  const show = (c: Context, title: string, content: Content) => {
    const data: PageData = { userName: world.user.name, content };
    // Going back must show the screen and the stars as they now are.
    c.header('cache-control', 'no-store');
    return c.html(world.page({ title: `${title} | Sievemark`, data }));
  };

  const served = (stocks: Stock[]): Stock[] => {
    record('results_served', { screen: state.screen, tickers: stocks.map(({ ticker }) => ticker) });
    return stocks;
  };

  const results = (): Results => {
    const { screen } = state;
    const { items, total, page, pages } = pageOf(runScreen(state.stocks, screen, today), screen.page, PAGE_SIZE);
    screen.page = page;
    return { screen, total, pageCount: pages, ...tableOf(state, served(items), fieldsIn(screen.view)) };
  };

  const search = (query: string) => {
    record('search', { query });
    return companiesMatching(state, query);
  };

  app.get('/', (c) =>
    show(c, 'Stock screener', {
      page: 'screener',
      dropdowns: FILTERS,
      results: results(),
      savedScreens: state.savedScreens,
    }),
  );
  app.get('/map.html', (c) => show(c, 'Heat map', { page: 'map', sectors: sectorMaps(state) }));
  app.get('/watchlist.html', (c) => show(c, 'Watchlist', { page: 'watchlist', table: watchlistTable(state) }));
  app.get('/alerts.html', (c) => {
    record('alerts_viewed', {});
    return show(c, 'Price alerts', { page: 'alerts', alerts: alertRows(state) });
  });

  app.get('/quote.html', (c) => {
    const query = (c.req.query('t') ?? '').trim();
    const stock = stockWith(query.toUpperCase());
    if (!stock) return show(c, 'Symbol lookup', { page: 'lookup', query, matches: search(query) });
    record('quote_viewed', { ticker: stock.ticker });
    return show(c, `${stock.ticker} ${stock.company}`, { page: 'quote', quote: quoteOf(state, stock) });
  });

  app.get('/export.csv', (c) =>
    c.body(csvOf(served(runScreen(state.stocks, state.screen, today)), state.screen.view), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="screen-${today}.csv"`,
    }),
  );

  app.get('/api/search', (c) => c.json(search(c.req.query('q') ?? '').slice(0, MAX_SUGGESTIONS)));

  app.put('/api/screen', validate('json', ScreenRequest), (c) => {
    state.screen = c.req.valid('json');
    return c.json(results());
  });

  // Saves the screen that is showing. A name in use replaces that saved screen.
  app.post('/api/saved-screens', validate('json', ScreenName), (c) => {
    const { name } = c.req.valid('json');
    const { filters, view, sort, descending } = state.screen;
    const earlier = state.savedScreens.find((other) => other.name === name);
    const saved = { id: earlier?.id ?? newId('screen'), name, filters: { ...filters }, view, sort, descending };
    if (earlier) Object.assign(earlier, saved);
    else state.savedScreens.push(saved);
    record('screen_saved', { id: saved.id, name });
    return c.json(state.savedScreens);
  });

  app.delete('/api/saved-screens/:id', (c) => {
    const { id } = found(state.savedScreens, c.req.param('id'), 'This screen has been deleted.');
    state.savedScreens = state.savedScreens.filter((other) => other.id !== id);
    record('screen_deleted', { id });
    return c.json(state.savedScreens);
  });

  app.put('/api/watchlist/:ticker', validate('json', Watch), (c) => {
    const { ticker } = listed(c.req.param('ticker'));
    const { watched } = c.req.valid('json');
    const others = state.watchlist.filter(({ id }) => id !== ticker);
    // A fixed order, so that a star switched off and on again leaves no trace.
    state.watchlist = (watched ? [...others, { id: ticker }] : others).sort((a, b) => a.id.localeCompare(b.id));
    record('watchlist_changed', { ticker, watched });
    return c.json({ watched });
  });

  app.post('/api/alerts', validate('json', NewAlert), (c) => {
    const wanted = c.req.valid('json');
    const { ticker, suspended } = listed(wanted.ticker);
    if (suspended) {
      record('alert_refused', { ticker });
      refuse(`Trading in ${ticker} is suspended, so it takes no price alerts.`, 409);
    }
    if (
      state.alerts.some(
        (other) => other.ticker === ticker && other.direction === wanted.direction && other.price === wanted.price,
      )
    )
      refuse('You already have that alert.', 409);
    const alert = { id: newId('alert'), ...wanted };
    state.alerts.push(alert);
    record('alert_created', alert);
    return c.json(alertRows(state).at(-1));
  });

  app.delete('/api/alerts/:id', (c) => {
    const { id } = found(state.alerts, c.req.param('id'), 'This alert has been deleted.');
    state.alerts = state.alerts.filter((other) => other.id !== id);
    record('alert_deleted', { id });
    return c.json(alertRows(state));
  });
}
