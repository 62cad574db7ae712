import { monthStart, required, type SeedContext } from '../kit/index.ts';
import type { PaymentMethod, Profile, State } from './model.ts';
import { cityPlaces } from './places.ts';
import { seedTrips } from './seed-trips.ts';

export function seed(context: SeedContext): State {
  const { random, today } = context;
  const places = cityPlaces();
  const home = random.vary(places.filter(({ kind }) => kind === 'address'));
  const work = random.vary(places.filter(({ name }) => name.startsWith('Corvane')));

  // The hundreds keep any two cards' last digits apart.
  const hundreds = random.shuffle([61, 64, 67, 70, 73, 76]);
  const card = (profile: Profile, nickname: string, brand: string, monthsLeft: number): PaymentMethod => {
    const last4 = `${required(hundreds.pop(), 'digits for a card')}${random.int(10, 99)}`;
    const expiry = monthStart(today, monthsLeft).slice(0, 7);
    return { id: `card-${last4}`, profile, brand, last4, expiry, zip: '97418', nickname };
  };
  const cards = {
    everyday: card('personal', 'Everyday', 'Vantis', random.int(14, 30)),
    joint: card('personal', 'Joint account', 'Orbico', 12),
    expiring: card('personal', 'Points card', 'Orbico', 0),
    company: card('business', 'Company card', 'Meridia', random.int(14, 30)),
    travel: card('business', 'Team travel', 'Vantis', random.int(6, 11)),
    events: card('business', 'Events budget', 'Orbico', 0),
  };

  return {
    session: { signedIn: true, challenge: null },
    places,
    savedPlaces: { home: home.id, work: work.id },
    recentPlaceIds: random
      .sample(
        places.filter(({ kind }) => kind === 'venue'),
        3,
      )
      .map(({ id }) => id),
    paymentMethods: random.shuffle(Object.values(cards)),
    defaultMethods: { personal: cards.everyday.id, business: cards.company.id },
    trips: seedTrips(context, { places, home, work, cards }),
  };
}
