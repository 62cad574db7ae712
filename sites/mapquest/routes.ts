import type { Hono } from 'hono';
import { refuse, validate, type World } from '../kit/index.ts';
import {
  Bookmark,
  type Events,
  type ListView,
  Nearby,
  NewShare,
  type PageView,
  Panel,
  type PlaceFace,
  type PlaceView,
  Search,
  type State,
  TripEdit,
  Visit,
} from './model.ts';
import { search } from './search.ts';
import { faceOf, homeView, nearbyView, placeWith, savedView, tripView } from './views.ts';

const [MAX_SUGGESTIONS, MAX_RESULTS, MAX_RECENT] = [6, 20, 3];

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, newId, user } = world;

  const matches = (query: string, limit: number): { places: PlaceFace[]; total: number } => {
    const all = search(state.places, query);
    const places = all.slice(0, limit);
    record('places_searched', { query, ids: places.map(({ id }) => id) });
    return { places: places.map(faceOf), total: all.length };
  };

  app.get('/', (c) => {
    const data: PageView = { userName: user.name, panel: state.panel };
    return c.html(world.page({ title: 'Pathlark: maps and directions', data }));
  });
  app.get('/api/home', (c) => c.json(homeView(state)));
  app.get('/api/saved', (c) => c.json(savedView(state)));
  app.get('/api/trip', (c) => c.json(tripView(state, state.trip)));
  app.get('/api/suggestions', validate('query', Search), (c) =>
    c.json(matches(c.req.valid('query').q, MAX_SUGGESTIONS).places),
  );

  app.get('/api/search', validate('query', Search), (c) => {
    const { q } = c.req.valid('query');
    const { places, total } = matches(q, MAX_RESULTS);
    const cut = total > places.length ? `: the first ${places.length} of ${total}` : '';
    return c.json({ title: `Results for “${q}”${cut}`, places } satisfies ListView);
  });

  app.get('/api/nearby', validate('query', Nearby), (c) => {
    const { category, near } = c.req.valid('query');
    const view = nearbyView(state, category, near);
    record('nearby_listed', { category, nearId: near ?? null, ids: view.places.map(({ id }) => id) });
    return c.json(view);
  });

  app.get('/api/places/:id', validate('query', Visit), (c) => {
    const place = placeWith(state, c.req.param('id'));
    state.recentIds = [...new Set([place.id, ...state.recentIds])].slice(0, MAX_RECENT);
    record('place_viewed', { id: place.id, via: c.req.valid('query').via });
    return c.json({ ...place, bookmark: state.saved.find(({ id }) => id === place.id) } satisfies PlaceView);
  });

  app.put('/api/saved/:id', validate('json', Bookmark), (c) => {
    const { id } = placeWith(state, c.req.param('id'));
    const bookmark = { id, ...c.req.valid('json') };
    const earlier = state.saved.find((other) => other.id === id);
    if (earlier) Object.assign(earlier, bookmark);
    else state.saved.push(bookmark);
    record('place_saved', { id, list: bookmark.list });
    return c.json(bookmark);
  });

  app.delete('/api/saved/:id', (c) => {
    const { id } = placeWith(state, c.req.param('id'));
    state.saved = state.saved.filter((other) => other.id !== id);
    record('place_unsaved', { id });
    return c.json({});
  });

  app.patch('/api/trip', validate('json', TripEdit), (c) => {
    // New ends or a new mode mean new routes, of which the shortest is chosen.
    const trip = { ...state.trip, routeIndex: 0, ...c.req.valid('json') };
    if (trip.originId !== null && trip.originId === trip.destinationId) refuse('Choose two different places.');
    const view = tripView(state, trip);
    if (trip.routeIndex > 0 && !view.routes[trip.routeIndex]) refuse('That route is no longer available.');
    state.trip = trip;
    if (view.routes.length > 0) record('routes_planned', trip);
    return c.json(view);
  });

  app.post('/api/shares', validate('json', NewShare), (c) => {
    const { to, placeId } = c.req.valid('json');
    if (placeId === undefined && tripView(state, state.trip).routes.length === 0) refuse('Plan a route first.');
    const subject = placeId === undefined ? { trip: { ...state.trip } } : { placeId: placeWith(state, placeId).id };
    const id = newId('share');
    state.shares.push({ id, to, ...subject });
    record('share_sent', { id, to });
    return c.json({ to });
  });

  app.put('/api/panel', validate('json', Panel), (c) => {
    state.panel = c.req.valid('json');
    record('panel_changed', state.panel);
    return c.json(state.panel);
  });
}
