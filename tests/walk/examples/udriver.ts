import { addDays } from '../../../sites/kit/index.ts';

export const examples = {
  'POST /api/session/code': (_, __, { user }) => ({ json: { email: user.email } }),
  'POST /api/session': ({ session }) => session.challenge && { json: { code: session.challenge.code } },
  'PUT /api/saved-places': ({ places }, random) => ({ json: { shortcut: 'work', placeId: random.pick(places).id } }),
  'POST /api/trips': ({ places, paymentMethods }, random, { today }) => ({
    json: {
      ...{ pickupId: random.pick(places).id, destinationId: random.pick(places).id, classId: 'go' },
      ...(random.chance(0.7) && { day: addDays(today, random.int(0, 60)), time: '12:00' }),
      paymentId: random.pick(paymentMethods).id,
    },
  }),
  'POST /api/trips/:id/cancel': ({ trips }, random) => ({ path: { trips: random.pick(trips.slice(-12)).id } }),
  'POST /api/cards': (_, random) => ({
    json: {
      number: '4242424242424242',
      expiry: `0${random.int(1, 9)}/31`,
      securityCode: '123',
      zip: '97418',
      profile: 'personal',
    },
  }),
  'POST /api/cards/:id/default': ({ paymentMethods }, random) => ({ path: { cards: random.pick(paymentMethods).id } }),
  'DELETE /api/cards/:id': ({ paymentMethods }, random) => ({ path: { cards: random.pick(paymentMethods).id } }),
};
