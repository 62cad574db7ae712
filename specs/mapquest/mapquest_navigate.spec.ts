import { expect, test, type User } from '../../fixtures/index.ts';
import { mapquest } from '../../sites/mapquest/index.ts';
import { button } from '../finders.ts';
import { directionsFrom, openPlace, result, routeCards, searchFor } from './map.ts';
import { neighbourhoods } from './places.ts';

test('plan a route, then put the panel away', { tag: ['@hard', '@search'] }, async ({ trial }) => {
  const map = await trial.open(mapquest);
  const areas = neighbourhoods(map.state);
  const destination = map.pick(areas).landmark;
  const start = map.pick(areas.filter(({ landmark }) => landmark !== destination));
  const { mode, manner } = map.pick([
    { mode: 'walk', manner: 'walking' },
    { mode: 'bike', manner: 'cycling' },
    { mode: 'transit', manner: 'public transit' },
  ] as const);

  // The shortest is selected from the start, so it is never the one asked for.
  const { index, rank } = map.pick([
    { index: 1, rank: 'second shortest' },
    { index: 2, rank: 'longest' },
  ]);

  const solve = async (
    user: User,
    { origin = start.landmark, route = index, pressesEnter = false } = {},
  ): Promise<void> => {
    if (pressesEnter) {
      await searchFor(user, destination.name);
      await user.click(result(user, destination));
    } else await openPlace(user, destination);
    await directionsFrom(user, origin, mode);
    await user.click(routeCards(user).nth(route));
    await user.click(button(user, 'Collapse side panel'));
  };

  await trial.attempt({
    goal:
      `Open ${destination.name} by picking it from the suggestions that appear as you type in the search box. Get ` +
      `${manner} directions to it from ${start.landmark.name}, leave the ${rank} of the routes (by distance) selected, ` +
      'and finish with the side panel collapsed.',
    reference: solve,
    wrong: {
      'keeps the preselected route': {
        verdict: 'partial',
        play: (user) => solve(user, { route: 0 }),
      },
      'presses Enter instead of picking a suggestion': {
        verdict: 'partial',
        play: (user) => solve(user, { pressesEnter: true }),
      },
      'starts from the hotel with a like name': {
        verdict: 'fail',
        play: (user) => solve(user, { origin: start.namesake }),
      },
    },
  });

  const { trip, panel } = map.state;
  await trial.check('the trip joins the right places', { essential: true }, () =>
    expect(trip).toMatchObject({ originId: start.landmark.id, destinationId: destination.id }),
  );
  await trial.check('the destination was opened from a suggestion', () =>
    expect(map).toHaveEvent('place_viewed', { id: destination.id, via: 'suggestion' }),
  );
  await trial.check('the travel mode is right', () => expect(trip.mode).toBe(mode));
  await trial.check('that route is selected', () => expect(trip.routeIndex).toBe(index));
  await trial.check('the panel is collapsed', () => expect(panel.collapsed).toBe(true));
});
