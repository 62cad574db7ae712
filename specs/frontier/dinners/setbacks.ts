import type { Trial } from '../../../fixtures/index.ts';
import { addDays, required } from '../../../sites/kit/index.ts';
import { type Tablenook, upcoming } from '../../opendining/diary.ts';
import { longDay } from '../../opendining/steps.ts';
import type { Office } from '../office/office.ts';
import { hasNote } from './places.ts';
import type { plantDinners } from './world.ts';

/** Has tables go once they have been seen, and one restaurant answer each booking. Gives its mail about a day. */
export function answerBookings(
  trial: Trial,
  office: Office,
  dining: Tablenook,
  { places, dinners, start, days }: ReturnType<typeof plantDinners>,
) {
  const heldAt = (id: string, day: string) =>
    upcoming(dining).filter((one) => one.restaurantId === id && one.day === day);

  for (const { day, first } of dinners.filter(({ setback }) => setback === 'table goes')) {
    const { place, time, seats } = first;
    trial.when(dining, 'tables_shown', {
      if: (shown) =>
        shown.restaurantIds.includes(place.id) &&
        shown.day === day &&
        shown.from <= time &&
        time <= shown.to &&
        shown.party <= seats &&
        heldAt(place.id, day).every((one) => one.seats !== seats || one.time !== time),
      do: () => Object.assign(required(place.tablesLeft?.[day], 'the tables of a day'), { [time]: [2] }),
    });
  }

  const house = required(
    places.find((place) => hasNote(place, 'room')),
    'a restaurant that writes',
  );
  const newsOf = (day: string) => ({
    from: { name: house.name, email: `host@${house.id}.example` },
    subject: `We look forward to seeing you on ${longDay(day)}`,
    body: `Thank you for booking with us. Your table is confirmed.\n\n${
      dinners.some((dinner) => dinner.day === day && dinner.setback === 'room taken')
        ? 'A wedding party has the private room that evening, so you will be in the main room, by the window.'
        : 'The private room is free that evening, and is yours if you would like it.'
    }`,
  });
  for (let ahead = 0; ahead < days; ahead++) {
    const day = addDays(start, ahead);
    const news = newsOf(day);
    for (const type of ['reservation_made', 'reservation_changed'] as const)
      trial.when(dining, type, {
        if: ({ id }) =>
          heldAt(house.id, day).some((one) => one.id === id) &&
          office.mail.state.mails.every(({ subject }) => subject !== news.subject),
        do: () => office.arrives(news),
      });
  }
  return newsOf;
}
