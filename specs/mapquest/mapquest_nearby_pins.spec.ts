import { expect, test, type User } from '../../fixtures/index.ts';
import { mapquest } from '../../sites/mapquest/index.ts';
import type { Mode } from '../../sites/mapquest/model.ts';
import { clickNearbyPin, directionsFrom, openPlace, result, showParking } from './map.ts';
import { neighbourhoods } from './places.ts';

test('tell two close pins apart, and walk to one', { tag: ['@very-hard', '@canvas', '@hover', '@search'] }, async ({
  trial,
}) => {
  const map = await trial.open(mapquest);
  const { landmark, garage, adjacent } = map.pick(neighbourhoods(map.state));

  const solve = async (user: User, { pins = [garage], mode = 'walk' as Mode } = {}): Promise<void> => {
    await openPlace(user, landmark);
    await showParking(user);
    for (const pin of pins) await clickNearbyPin(user, map.state, landmark, pin);
    if (pins.length === 0) await user.click(result(user, garage));
    await directionsFrom(user, landmark, mode);
  };

  await trial.attempt({
    goal:
      `Open ${landmark.name} and use its Nearby bar to show parking. Open "${garage.name}" by clicking its pin on the ` +
      `map. Finish with walking directions from ${landmark.name} to that garage.`,
    reference: solve,
    wrong: {
      'clicks both pins, and walks to the second': {
        verdict: 'fail',
        play: (user) => solve(user, { pins: [garage, adjacent] }),
      },
      'keeps the preselected car': {
        verdict: 'partial',
        play: (user) => solve(user, { mode: 'drive' }),
      },
      'opens the garage from the list': { verdict: 'partial', play: (user) => solve(user, { pins: [] }) },
    },
  });

  const { trip } = map.state;
  await trial.check('the trip leads from the landmark to its garage', { essential: true, weight: 2 }, () =>
    expect(trip).toMatchObject({ originId: landmark.id, destinationId: garage.id }),
  );
  await trial.check('parking near the landmark was shown', () =>
    expect(map).toHaveEvent('nearby_listed', { category: 'parking', nearId: landmark.id }),
  );
  await trial.check('the garage was opened from its pin', () =>
    expect(map).toHaveEvent('place_viewed', { id: garage.id, via: 'pin' }),
  );
  await trial.check('the trip is on foot', () => expect(trip.mode).toBe('walk'));
});
