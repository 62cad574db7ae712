import { expect, test, type User } from '../../fixtures/index.ts';
import { addDays, formatTime, required } from '../../sites/kit/index.ts';
import { opendining } from '../../sites/opendining/index.ts';
import { sittingsOn } from '../../sites/opendining/tables.ts';
import { restaurantOf } from '../../sites/opendining/views.ts';
import { button, link } from '../finders.ts';
import { isFree, upcoming } from './diary.ts';
import { chooseDay, chooseParty, findReservation, longDay } from './steps.ts';

const NOT_BEFORE = '18:00';

test('move a reservation to the first time that seats more guests', {
  tag: ['@medium', '@forms', '@date-picker', '@reasoning'],
}, async ({ trial }) => {
  const site = await trial.open(opendining);
  const reservation = site.pick(upcoming(site).filter(({ request }) => request));
  const before = { ...reservation };
  const restaurant = restaurantOf(site.state, reservation);
  const extra = site.pick([3, 4]);
  const party = before.party + extra;

  const earliest = (day: string, size: number): string | undefined =>
    sittingsOn(restaurant, day).find(
      (time) => time >= NOT_BEFORE && isFree(site, restaurant, { day, time, party: size }),
    );
  // On this day the old party could sit earlier, so the order of the changes matters.
  const day = required(
    Array.from({ length: 27 }, (_, index) => addDays(before.day, index + 1))
      .filter((next) => upcoming(site).every((other) => other.day !== next))
      .find((next) => earliest(next, party) && earliest(next, party) !== earliest(next, before.party)),
    'a day to move to',
  );
  const time = earliest(day, party);

  const move = (size: number) => async (user: User) => {
    await user.click(link(await findReservation(user, before.day), 'Change'));
    await chooseDay(user, day);
    await chooseParty(user, size);
    const times = user.getByRole('group', { name: 'Available times' }).getByRole('button');
    await user.click(times.filter({ hasText: /^([6-9]|10):\d\d PM/ }).first());
    await user.click(button(user, 'Save changes'));
  };

  await trial.attempt({
    goal: `${extra} more people are joining the ${before.occasion?.toLowerCase()} that I have booked at ${restaurant.name}. Change that reservation (do not make a new one) to include them, and move it to ${longDay(day)}, at the earliest time from ${formatTime(NOT_BEFORE)} on that can seat us all. Leave its other details as they are.`,
    mayChange: { reservations: { edit: { [reservation.id]: ['day', 'time', 'party', 'seats'] } } },
    reference: move(party),
    wrong: { 'forgets the extra guests': { verdict: 'partial', play: move(before.party) } },
    waive: {
      'repeat PUT /api/reservations/:id': 'The day, the time and the party may be saved one by one.',
    },
  });

  await trial.check('changed that reservation', { essential: true, weight: 0 }, () =>
    expect(site).toHaveEvent('reservation_changed', { id: reservation.id }),
  );
  await trial.check('moved to the day', () => expect(reservation.day).toBe(day));
  await trial.check('at the earliest time that fits', () => expect(reservation).toMatchObject({ day, time }));
  await trial.check('for the larger party', () => expect(reservation.party).toBe(party));
});
