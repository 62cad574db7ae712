import type { Hono } from 'hono';
import { found, pageOf, refuse, validate, type World } from '../kit/index.ts';
import { SVG_HEADERS } from '../kit/svg.ts';
import { accountRoutes } from './account-routes.ts';
import { bookingRoutes } from './booking-routes.ts';
import { inboxRoutes } from './inbox-routes.ts';
import { type Events, type ResultsView, Saving, Search, type State } from './model.ts';
import { cityPicture, roomPicture } from './pictures/index.ts';
import { checkDates, citiesMatching, findStays, listingOf } from './search.ts';
import { destinationOf, faceOf, homeView, reviewAt, stayView } from './views.ts';

const PAGE_SIZE = 18;
const REVIEWS_A_PAGE = 10;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, today } = world;
  const runSearch = (search: Search): ReturnType<typeof findStays> => {
    if (search.checkin || search.checkout) checkDates(search, today);
    return findStays(state, search);
  };

  app.get('/', (c) => c.html(world.page({ title: 'Lodgelark: homes for your next trip', data: world.user.firstName })));
  app.get('/pictures/:city', (c) => {
    const city = found(state.cities, c.req.param('city'), 'There is no such picture.');
    return c.body(cityPicture(city.id, state.cities.indexOf(city)), 200, SVG_HEADERS);
  });
  app.get('/pictures/:id/:index', (c) => {
    const { id, photos } = listingOf(state, c.req.param('id'));
    const room = photos[Number(c.req.param('index'))] ?? refuse('There is no such photo.', 404);
    return c.body(roomPicture(id, room), 200, SVG_HEADERS);
  });

  app.get('/api/home', (c) => c.json(homeView(state)));
  app.get('/api/destinations', (c) => c.json(citiesMatching(state, c.req.query('q') ?? '').map(destinationOf)));
  app.get('/api/sold-out', (c) => {
    const where = c.req.query('where')?.trim();
    return c.json((where && citiesMatching(state, where)[0]?.soldOutNights) || []);
  });

  app.get('/api/count', validate('query', Search), (c) => c.json(runSearch(c.req.valid('query')).listings.length));
  app.get('/api/stays', validate('query', Search), (c) => {
    const search = c.req.valid('query');
    const { city, area, listings } = runSearch(search);
    const { items, ...paging } = pageOf(listings, search.page, PAGE_SIZE);
    record('stays_searched', { ...search, cityId: city?.id ?? null });
    return c.json<ResultsView>({
      city: city ? { name: city.name, neighbourhoods: city.neighbourhoods } : null,
      area,
      otherCities: citiesMatching(state, search.where).slice(1).map(destinationOf),
      ...paging,
      stays: items.map((listing) => faceOf(state, listing)),
    });
  });

  app.get('/api/stays/:id', (c) => {
    const listing = listingOf(state, c.req.param('id'));
    record('stay_viewed', { listingId: listing.id });
    return c.json(stayView(state, listing, today));
  });

  app.get('/api/stays/:id/photos', (c) => {
    const { id, photos } = listingOf(state, c.req.param('id'));
    record('gallery_opened', { listingId: id });
    return c.json(photos);
  });

  app.get('/api/stays/:id/reviews', (c) => {
    const listing = listingOf(state, c.req.param('id'));
    const { items, ...paging } = pageOf([...Array(listing.reviewCount).keys()], c.req.query('page'), REVIEWS_A_PAGE);
    record('reviews_read', { listingId: listing.id, page: paging.page });
    return c.json({ ...paging, items: items.map((index) => reviewAt(listing, index, today)) });
  });

  app.get('/api/wishlist', (c) => c.json(state.wishlist.map(({ id }) => faceOf(state, listingOf(state, id)))));
  app.put('/api/wishlist/:id', validate('json', Saving), (c) => {
    const { id } = listingOf(state, c.req.param('id'));
    const { saved } = c.req.valid('json');
    state.wishlist = [...state.wishlist.filter((entry) => entry.id !== id), ...(saved ? [{ id }] : [])];
    record('wishlist_changed', { listingId: id, saved });
    return c.json({ saved });
  });

  bookingRoutes(app, world);
  inboxRoutes(app, world);
  accountRoutes(app, world);
}
