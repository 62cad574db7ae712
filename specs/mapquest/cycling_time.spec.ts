import { expect, test, type User } from '../../fixtures/index.ts';
import { mapquest } from '../../sites/mapquest/index.ts';
import type { Mode } from '../../sites/mapquest/model.ts';
import { directionsFrom, openPlace, routeCards } from './map.ts';
import { ridesFromLandmarks } from './rides.ts';

test('find how long a bike ride takes', { tag: ['@medium', '@retrieval'] }, async ({ trial }) => {
  const map = await trial.open(mapquest);
  const { origin, destinations, minutesTo } = map.pick(
    ridesFromLandmarks(map.state, ['restaurants', 'bars', 'coffee']).toReversed(),
  );
  const destination = map.pick(destinations);
  const minutes = minutesTo(destination, 'bike');

  const readTime = (mode?: Mode) => async (user: User) => {
    await openPlace(user, destination);
    await directionsFrom(user, origin, mode);
    await user.answer(Number.parseInt(await routeCards(user).first().locator('b').text(), 10));
  };

  await trial.attempt({
    goal: `How long does the shortest cycling route from ${origin.name} to ${destination.name} take? Answer with the number of minutes.`,
    reference: readTime('bike'),
    wrong: {
      'reads the preselected driving time': { verdict: 'fail', play: readTime() },
      'takes the walker for the cyclist': { verdict: 'fail', play: readTime('walk') },
      'guesses right without looking': { verdict: 'fail', play: (user) => user.answer(minutes) },
    },
  });

  // The shortest ride takes as long in either direction, so a look at the way back counts.
  const rides = map.recorded('routes_planned').filter(({ mode }) => mode === 'bike');
  await trial.check('looked up the ride', { essential: true, weight: 0 }, () =>
    expect(rides.map(({ originId, destinationId }) => [originId, destinationId].sort())).toContainEqual(
      [origin.id, destination.id].sort(),
    ),
  );
  await trial.check('gives the cycling time', () => expect(trial).toHaveAnswer({ kind: 'number', value: minutes }));
});
