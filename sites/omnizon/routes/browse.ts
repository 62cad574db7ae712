import type { Hono } from 'hono';
import { pageOf } from '../../kit/index.ts';
import { KINDS } from '../catalog.ts';
import { productOf } from '../items.ts';
import type { Product, Shop } from '../model.ts';
import { byPopularity, search } from '../search.ts';
import { type HeaderView, type HomeView, lookOf, productView, type SearchView, type Tile, tileOf } from '../views.ts';

const PAGE_SIZE = 10;
const SHELF_SIZE = 6;

export function browseRoutes(app: Hono, world: Shop): void {
  const { state, record, today, user } = world;
  const tiles = (products: Product[]): Tile[] => products.map((product) => tileOf(product, today));

  app.get('/api/header', (c) => {
    const home = state.addresses.find(({ id }) => id === state.account.defaultAddressId);
    return c.json<HeaderView>({
      firstName: user.firstName,
      deliverTo: home ? `${home.city} ${home.zip}` : '',
      cartCount: state.cart.reduce((sum, { quantity, saved }) => sum + (saved ? 0 : quantity), 0),
      departments: [...new Set(Object.values(KINDS).map(({ department }) => department))],
      categories: Object.values(KINDS).map(({ plural }) => plural),
    });
  });

  app.get('/api/home', (c) => {
    const popular = state.products.toSorted(byPopularity);
    const leaders = (products: Product[]): Product[] =>
      products.filter((product) => products.find(({ kind }) => kind === product.kind) === product);
    const shelf = (products: Product[]): Tile[] => tiles(leaders(products).slice(0, SHELF_SIZE));
    return c.json<HomeView>({
      categories: leaders(state.products).map((first) => ({ name: KINDS[first.kind].plural, look: lookOf(first) })),
      shelves: [
        { name: 'Marked down this week', tiles: shelf(popular.filter(({ listCents }) => listCents)) },
        { name: 'Best sellers', tiles: shelf(popular.filter(({ listCents }) => !listCents)) },
      ],
    });
  });

  app.get('/api/search', (c) => {
    const { sponsored, organic, facets } = search(state.products, new URL(c.req.url).searchParams);
    const page = pageOf(organic, c.req.query('page'), PAGE_SIZE);
    const advertised = page.page === 1 ? sponsored : [];
    record('search', {
      query: c.req.query('q') ?? '',
      sponsoredIds: advertised.map(({ id }) => id),
      ids: page.items.map(({ id }) => id),
    });
    return c.json<SearchView>({ ...page, items: tiles(page.items), sponsored: tiles(advertised), facets });
  });

  app.get('/api/products/:id', (c) => {
    const product = productOf(state, c.req.param('id'));
    record('product_viewed', { id: product.id });
    return c.json(productView(world, product));
  });
}
