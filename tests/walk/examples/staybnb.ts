import { addDays, monthStart } from '../../../sites/kit/index.ts';

/** Within a fortnight, so that stays run into each other. */
function tripFrom(random, { today }) {
  const checkin = addDays(monthStart(today, 1), random.int(0, 13));
  return { checkin, checkout: addDays(checkin, random.int(1, 4)), adults: random.int(1, 3) };
}

export const examples = {
  'POST /api/bookings': ({ listings, cards }, random, setting) => ({
    json: { listingId: random.pick(listings.slice(0, 3)).id, cardId: cards.at(-1)?.id, ...tripFrom(random, setting) },
  }),
  'PUT /api/bookings/:id': ({ bookings }, random, setting) => ({
    path: { bookings: random.pick(bookings).id },
    json: tripFrom(random, setting),
  }),
  'POST /api/past/:id/review': ({ pastStays }, random) => ({
    path: { past: random.pick(pastStays).id },
    json: { stars: random.int(1, 5), text: 'Quiet.' },
  }),
};
