import { addDays } from '../../../sites/kit/index.ts';

/** Few restaurants and sittings, so that bookings compete for the same tables. */
const table = ({ restaurants, phone }, random, { today }) => ({
  restaurantId: restaurants[random.int(0, 1)].id,
  day: addDays(today, random.int(3, 4)),
  time: random.pick(['17:30', '19:00']),
  party: random.int(1, 5),
  occasion: null,
  request: '',
  phone,
});
const upcoming = ({ reservations }, random) => ({
  reservations: random.pick([reservations[0], ...reservations.filter(({ status }) => status === 'confirmed')]).id,
});

export const examples = {
  'POST /api/reservations': (...world) => ({ json: table(...world) }),
  'PUT /api/reservations/:id': (...world) => ({ path: upcoming(...world), json: table(...world) }),
  'POST /api/waitlist': (...world) => ({ json: table(...world) }),
  'POST /api/reservations/:id/invitations': (state, random) => ({
    path: upcoming(state, random),
    json: { email: `guest${random.int(1, 4)}@x.example` },
  }),
};
