import { addDays, type Random, type SeedContext } from '../kit/index.ts';
import { REVIEWS } from './catalogue.ts';
import type { Booking, Message, State } from './model.ts';
import { referenceFrom, refundOf, totalOf } from './pricing.ts';

const PAST_STAYS = 32;
const LISTS = ['Anniversary ideas', 'Anniversary shortlist', 'With the kids', 'Work retreats'];
const SMALL_TALK = [
  ['Could we leave our bags with you before check-in?', 'Of course. Ring the bell, any time after ten.'],
  ['Is there a lift in the building?', 'There is none, but it is only one flight of stairs.'],
  ['Where would you go for breakfast?', 'The bakery two doors down. Go before nine.'],
  ['Is the tap water fine to drink?', 'It is, and there is a filter jug in the fridge too.'],
] as const;

/** Adds three years of stays, with their reviews and conversations, and some lists. */
export function addHistory(state: State, { random, today }: SeedContext): void {
  const unbooked = state.listings.filter(({ id }) => !state.bookings.some(({ listingId }) => listingId === id));
  for (const [index, listing] of random.sample(unbooked, PAST_STAYS).entries()) {
    const checkin = addDays(today, -16 - index * 33 - random.int(0, 18));
    const trip = {
      checkin,
      checkout: addDays(checkin, random.int(2, 8)),
      adults: random.int(1, Math.min(4, listing.maxGuests)),
      children: 0,
      infants: 0,
    };
    const stay: Booking = {
      id: referenceFrom(random),
      listingId: listing.id,
      ...trip,
      total: totalOf(state, listing, trip),
      cardId: random.pick(state.cards).id,
      note: '',
      status: 'confirmed',
    };
    if (random.chance(0.12)) Object.assign(stay, { refund: refundOf(state, stay), status: 'cancelled' });
    else if (random.chance(0.4))
      state.ownReviews.push({ id: stay.id, stars: random.int(3, 5), text: random.pick(REVIEWS) });
    state.pastStays.push(stay);
  }

  const stayed = state.pastStays.filter(({ status }) => status === 'confirmed').slice(0, 18);
  state.messages = [
    ...stayed.flatMap(({ listingId, checkin }) => conversation(listingId, addDays(checkin, -5), random)),
    ...state.bookings.flatMap(({ listingId }) => conversation(listingId, addDays(today, -random.int(5, 12)), random)),
  ]
    .sort((a, b) => a.day.localeCompare(b.day))
    .map((message, index) => ({ id: `message-${index + 1}`, ...message }));

  state.lists = LISTS.map((name, index) => ({
    id: `list-${index + 1}`,
    name,
    listingIds: random.sample(unbooked, random.int(6, 9)).map(({ id }) => id),
  }));
}

/** The door code is often replaced in a later message, which is never the last. */
export function conversation(listingId: string, firstDay: string, random: Random): Omit<Message, 'id'>[] {
  const [question, answer] = random.pick(SMALL_TALK);
  const code = random.int(1000, 4999);
  const lines: [Message['from'], string][] = [
    [
      'host',
      `Thank you for booking. The lockbox by the door opens with ${code}, and the bike shed with ${code + random.int(1, 99)}.`,
    ],
    ['guest', question],
    ['host', answer],
  ];
  if (random.chance(0.7))
    lines.splice(1, 0, ['host', `We have had the lockbox replaced. The new one takes ${random.int(5200, 9999)}.`]);
  return lines.map(([from, text], index) => ({ listingId, from, day: addDays(firstDay, index), text }));
}
