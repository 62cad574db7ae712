import type { Context, Hono } from 'hono';
import { found, pageOf, type World } from '../kit/index.ts';
import { type Events, Filters, productPath, type State } from './model.ts';
import { homePage, layout, notFoundPage, type View } from './pages/layout.ts';
import { listingPage, shortlistPage } from './pages/listing.ts';
import { productPage } from './pages/product.ts';
import { search } from './search.ts';

const PAGE_SIZE = 12;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record } = world;
  const show = (c: Context, view: View, status: 200 | 404 = 200): Response | Promise<Response> =>
    c.html(world.page({ title: `${view.title} | Northstar`, body: layout(state, view) }), status);
  const isShortlisted = (id: string): boolean => state.shortlist.some((entry) => entry.id === id);

  app.get('/', (c) => show(c, homePage()));

  app.get('/products', (c) => {
    const filters = Filters.parse(c.req.query());
    const results = pageOf(search(state.products, filters), c.req.query('page'), PAGE_SIZE);
    record('listed', {
      filters,
      page: results.page,
      pages: results.pages,
      shownIds: results.items.map(({ id }) => id),
    });
    return show(c, listingPage(state.layout, filters, results));
  });

  app.get('/products/:id', (c) => {
    const product = state.products.find(({ id }) => id === c.req.param('id'));
    if (!product) return show(c, notFoundPage(), 404);
    record('product_viewed', { id: product.id });
    return show(c, productPage(product, isShortlisted(product.id)));
  });

  app.post('/products/:id/shortlist', (c) => {
    const { id } = found(state.products, c.req.param('id'), 'We no longer list this product.');
    const wasListed = isShortlisted(id);
    // The button says which way it goes, so that a second click or a stale page does not undo the first.
    if (c.req.query('listed') === String(wasListed)) return c.redirect(productPath(id), 303);
    state.shortlist = wasListed ? state.shortlist.filter((entry) => entry.id !== id) : [...state.shortlist, { id }];
    record(wasListed ? 'unshortlisted' : 'shortlisted', { id });
    return c.redirect(productPath(id), 303);
  });

  app.get('/shortlist', (c) => show(c, shortlistPage(state.products.filter(({ id }) => isShortlisted(id)))));
  app.get('*', (c) => show(c, notFoundPage(), 404));
}
