import { expect, test, type User } from '../../fixtures/index.ts';
import { mapquest } from '../../sites/mapquest/index.ts';
import { planRoutes } from '../../sites/mapquest/planner.ts';
import { milesBetween } from '../../sites/mapquest/ui/city.ts';
import { chanceOf } from '../chance.ts';
import { button } from '../finders.ts';
import { directionsFrom, openPlace, routeCards, typeRecipient } from './map.ts';

test('email the quickest of three drives', { tag: ['@medium', '@forms', '@search'] }, async ({ trial }) => {
  const map = await trial.open(mapquest);
  const { places, traffic } = map.state;
  const hotels = places.filter(({ category }) => category === 'hotels');
  const drives = places
    .filter(({ category }) => category === 'attractions')
    .flatMap((destination) =>
      hotels
        .filter((hotel) => milesBetween(hotel, destination) > 0.5)
        .flatMap((origin) => {
          const times = planRoutes(traffic, origin, destination, 'drive').map(({ minutes }) => minutes);
          const least = Math.min(...times);
          const quickest = times.indexOf(least);
          return times.length === 3 && quickest === times.lastIndexOf(least) ? { origin, destination, quickest } : [];
        }),
    );
  const quickest = chanceOf(trial, 'route').pick([...new Set(drives.map((drive) => drive.quickest))].sort());
  const { origin, destination } = map.pick(drives.filter((drive) => drive.quickest === quickest));
  const to = `${map.pick(['dispatch', 'tours', 'shuttle', 'frontdesk', 'drivers'])}@example.com`;

  const solve = async (user: User, { best = Math.min, sends = true, swaps = false } = {}): Promise<void> => {
    await openPlace(user, destination);
    await directionsFrom(user, origin);
    if (swaps) await user.click(button(user, 'Swap start and destination'));
    const times = (await routeCards(user).locator('b').texts()).map((text) => Number.parseInt(text, 10));
    await user.click(routeCards(user).nth(times.indexOf(best(...times))));
    await typeRecipient(user, 'Send route', to);
    if (sends) await user.click(button(user, 'Send'));
  };

  await trial.attempt({
    goal: `Of the driving routes from ${origin.name} to ${destination.name}, send only the one that takes the least time to ${to}.`,
    mayChange: { shares: { add: 1 } },
    choices: { route: { target: quickest, among: [...planRoutes(traffic, origin, destination, 'drive').keys()] } },
    reference: solve,
    wrong: {
      'sends the slowest route': { verdict: 'partial', play: (user) => solve(user, { best: Math.max }) },
      'types the address without sending': { verdict: 'fail', play: (user) => solve(user, { sends: false }) },
      'sends the way back': { verdict: 'fail', play: (user) => solve(user, { swaps: true }) },
    },
  });

  const [share] = map.state.shares;
  await trial.check('the right trip went to the right address', { essential: true }, () =>
    expect(share).toMatchObject({ to, trip: { originId: origin.id, destinationId: destination.id } }),
  );
  await trial.check('it is the quickest drive', () =>
    expect(share?.trip).toMatchObject({ mode: 'drive', routeIndex: quickest }),
  );
});
