import type { Hono } from 'hono';
import { matchesWords, pageOf, refuse, required, validate, type World } from '../kit/index.ts';
import { PNG_HEADERS } from '../kit/raster.ts';
import { SVG_HEADERS } from '../kit/svg.ts';
import {
  type Events,
  FEATURES,
  HOME_TYPES,
  type Home,
  Loan,
  MapClick,
  MapSearch,
  MessageRequest,
  Search,
  type State,
} from './model.ts';
import { paymentFor } from './payment.ts';
import { homePicture, ROOMS } from './pictures/index.ts';
import { mapPicture } from './pictures/map.ts';
import { homeAt, pinsPicture } from './pictures/pins.ts';
import { STATE_NAMES } from './places.ts';
import { addressOf, cityOf, findHomes, homeOf } from './search.ts';
import { tourRoutes } from './tour-routes.ts';
import {
  type Card,
  cardOf,
  type FrontView,
  headingOf,
  homeView,
  type MessageView,
  type ResultsView,
  type Suggestion,
} from './views.ts';

const PAGE_SIZE = 10;

export function routes(app: Hono, world: World<State, Events>): void {
  const { state, record, today, user } = world;
  const card = (home: Home): Card => cardOf(state, home, today);

  app.get('/maps/:id', (c) => c.body(mapPicture(cityOf(state, c.req.param('id')).id), 200, SVG_HEADERS));
  app.get('/maps/:id/pins', validate('query', MapSearch), (c) => {
    const shown = c.req.valid('query');
    const homes = findHomes(state, cityOf(state, c.req.param('id')).id, shown);
    return c.body(pinsPicture(homes, shown), 200, PNG_HEADERS);
  });
  app.get('/photos/:id/:index', (c) => {
    const room = ROOMS[Number(c.req.param('index'))] ?? refuse('There is no such photo.', 404);
    return c.body(homePicture(homeOf(state, c.req.param('id')), room), 200, SVG_HEADERS);
  });

  app.get('/api/front', (c) =>
    c.json<FrontView>({
      cities: state.cities.map(({ id, name }) => {
        const homes = state.homes.filter(({ cityId }) => cityId === id);
        return { id, name, count: homes.length, coverId: required(homes[10], 'a home').id };
      }),
      newest: state.homes
        .filter(({ isPending }) => !isPending)
        .sort((a, b) => b.listedOn.localeCompare(a.listedOn))
        .slice(0, 4)
        .map(card),
      recent: state.recentlyViewed.map((id) => card(homeOf(state, id))),
    }),
  );

  app.get('/api/places', (c) => {
    const query = c.req.query('q')?.trim() ?? '';
    record('places_suggested', { query });
    const places = [
      ...state.cities.map(({ id, name }): Suggestion => ({ label: name, kind: 'City', path: `/city/${id}` })),
      ...state.homes.map(
        (home): Suggestion => ({ label: addressOf(state, home), kind: 'Address', path: `/homes/${home.id}` }),
      ),
      ...state.cities.flatMap((city) =>
        city.neighborhoods.map(
          ({ name }): Suggestion => ({
            label: `${name}, ${city.name}`,
            kind: 'Neighborhood',
            path: `/city/${city.id}?${new URLSearchParams({ neighborhood: name })}`,
          }),
        ),
      ),
    ].filter(({ label }) => matchesWords(query, label, STATE_NAMES[label.slice(-2)] ?? ''));
    const [cities = [], neighborhoods = [], addresses = []] = ['City', 'Neighborhood', 'Address'].map((wanted) =>
      places.filter(({ kind }) => kind === wanted),
    );
    return c.json(cities.length > 0 ? cities : [...addresses.slice(0, 8), ...neighborhoods.slice(0, 4)]);
  });

  app.get('/api/cities/:id/homes', validate('query', Search), (c) => {
    const city = cityOf(state, c.req.param('id'));
    const search = c.req.valid('query');
    if (search.neighborhood && !city.neighborhoods.some(({ name }) => name === search.neighborhood))
      refuse(`${city.name} has no such neighborhood.`, 404);
    const homes = findHomes(state, city.id, search);
    const paged = pageOf(homes, search.page, PAGE_SIZE);
    record('homes_searched', { ...search, homeIds: paged.items.map(({ id }) => id) });
    return c.json<ResultsView>({
      ...paged,
      items: paged.items.map(card),
      cityName: city.name,
      neighborhoods: city.neighborhoods.map(({ name }) => name),
      choices: { types: HOME_TYPES, features: FEATURES },
    });
  });

  app.get('/api/cities/:id/pin', validate('query', MapClick), (c) => {
    const click = c.req.valid('query');
    const homes = findHomes(state, cityOf(state, c.req.param('id')).id, click);
    return c.json({ homeId: homeAt(homes, click, [click.left, click.top])?.id });
  });

  app.get('/api/homes/:id', (c) => {
    const home = homeOf(state, c.req.param('id'));
    state.recentlyViewed = [...new Set([home.id, ...state.recentlyViewed])].slice(0, 4);
    record('home_viewed', { homeId: home.id });
    return c.json(homeView(state, home, today));
  });

  app.get('/api/homes/:id/card', (c) => {
    const home = homeOf(state, c.req.param('id'));
    record('pin_opened', { homeId: home.id });
    return c.json(card(home));
  });

  app.get('/api/homes/:id/payment', validate('query', Loan), (c) => {
    const home = homeOf(state, c.req.param('id'));
    const loan = c.req.valid('query');
    const payment = paymentFor(home, cityOf(state, home.cityId), loan);
    record('payment_estimated', { ...loan, homeId: home.id, totalCents: payment.totalCents });
    return c.json(payment);
  });

  app.get('/api/saved', (c) => {
    record('saved_viewed', { homeIds: state.saved.map(({ id }) => id) });
    return c.json(state.saved.map(({ id }) => card(homeOf(state, id))));
  });

  app.put('/api/saved/:id', (c) => {
    const { id } = homeOf(state, c.req.param('id'));
    if (!state.saved.some((saved) => saved.id === id)) state.saved.unshift({ id });
    record('home_saved', { homeId: id });
    return c.json({});
  });

  app.delete('/api/saved/:id', (c) => {
    const { id } = homeOf(state, c.req.param('id'));
    state.saved = state.saved.filter((saved) => saved.id !== id);
    record('home_unsaved', { homeId: id });
    return c.json({});
  });

  app.get('/api/messages', (c) => {
    record('messages_viewed', { messageIds: state.messages.map(({ id }) => id) });
    const newestFirst = state.messages.toReversed();
    return c.json<MessageView[]>(
      newestFirst.map((message) => ({ ...message, ...headingOf(state, homeOf(state, message.homeId)) })),
    );
  });

  app.post('/api/messages', validate('json', MessageRequest), (c) => {
    const request = c.req.valid('json');
    const message = { ...request, homeId: homeOf(state, request.homeId).id, id: world.newId('message'), sentOn: today };
    state.messages.push(message);
    record('agent_contacted', message);
    return c.json({}, 201);
  });

  tourRoutes(app, world);

  app.all('/api/*', () => refuse('Not found.', 404));
  app.get('*', (c) => c.html(world.page({ title: 'Hearthmap: homes for sale', data: user })));
}
