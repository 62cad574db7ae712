import type { User } from '../../../fixtures/index.ts';
import { SiteHost } from '../../../sites/kit/site-host.ts';
import { mapquest } from '../../../sites/mapquest/index.ts';
import { button } from '../../../specs/finders.ts';
import { clickNearbyPin, directionsFrom, openPlace, routeCards, showParking } from '../../../specs/mapquest/map.ts';
import { named } from '../../../specs/mapquest/places.ts';

// A copy of the cases' world, which tells where on the canvas a pin is drawn.
const { state } = new SiteHost(0).open(mapquest);
const market = named(state, 'Pike Place Market');

export const solutions = {
  mapquest_navigate: async (user: User) => {
    await openPlace(user, market);
    await directionsFrom(user, named(state, 'Space Needle'), 'walk');
    await user.click(routeCards(user).first());
    await user.click(button(user, 'Collapse side panel'));
  },
  mapquest_nearby_pins: async (user: User) => {
    await openPlace(user, market);
    await showParking(user);
    await clickNearbyPin(user, state, market, named(state, 'Pike Place Market Parking Garage'));
    await directionsFrom(user, market, 'drive');
  },
};
