import type { Size } from '../../../fixtures/index.ts';
import { plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import { weekStart } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, minutesOf, required } from '../../../sites/kit/index.ts';
import type { Reservation, Restaurant, State } from '../../../sites/opendining/model.ts';
import { newConfirmation } from '../../../sites/opendining/tables.ts';
import { nextMonday } from '../../gocalendar/steps.ts';
import { clearDays, type Reading } from '../office/diary.ts';
import type { Office } from '../office/office.ts';
import { COMPANIES, plantCalledOff, plantVisit } from './mail.ts';
import { type Need, plantFavourites } from './places.ts';
import {
  EVENINGS,
  partyOn,
  planWeek,
  rightTable,
  type Table,
  TIMES,
  type Twist,
  tablesFor,
  type Visit,
} from './plan.ts';

const NEEDS: Need[] = ['no stairs', 'no music', 'privacy', 'a change'];
const TWISTS: Twist[][] = [
  ['room taken', 'table goes', 'booked one short'],
  ['booked for a lost evening', 'booked right'],
  ['table goes', 'booked for a lost evening'],
];

export interface Dinner extends Pick<Visit, 'setback'> {
  company: string;
  day: string;
  party: number;
  /** The table that looks best at first, and the one that is right. */
  first: Table;
  table: Table;
  earlier: Reservation | undefined;
}

export const requestFor = (company: string): string => `Dinner with ${company}`;

/** Four parties a week, and one evening on which the user is not free. */
export function plantDinners(office: Office, dining: State, calendar: Calendar, size: Size) {
  const { random, setting } = office;
  const weeks = size.of({ small: 1, middle: 2, large: 6 });
  const start = addDays(nextMonday(setting.today), 7);
  const places = plantFavourites(random, dining);
  const companies = random.shuffle(COMPANIES);
  const client = () => ({ company: required(companies.pop(), 'a company'), lead: office.person() });
  const colleague = office.person();
  const dinners: Dinner[] = [];
  const readings: Reading[] = [];
  const ownEvenings: { day: string; title: string }[] = [];
  dining.reservations = dining.reservations.filter(({ day }) => day < start);
  clearDays(calendar, start, addDays(start, weeks * 7), ({ allDay, start: time, minutes }) =>
    allDay ? minutes > 24 * 60 : minutesOf(time) + minutes > 18 * 60,
  );

  const reserve = (place: Restaurant, day: string, details: Partial<Reservation>): Reservation => {
    const reservation: Reservation = {
      ...{ id: `booking-${dining.reservations.length + 201}`, confirmation: newConfirmation(dining, random) },
      ...{ restaurantId: place.id, day, time: '19:30', party: 2, seats: 2, occasion: null, request: '' },
      ...{ phone: dining.phone, status: 'confirmed', ...details },
    };
    dining.reservations.push(reservation);
    return reservation;
  };

  for (let index = 0; index < weeks; index++) {
    const dayOf = (evening: number): string => addDays(start, index * 7 + evening);
    const needs = index === 0 ? random.shuffle(NEEDS) : random.sample<Need>([...NEEDS, 'none', 'none'], 4);
    const week = planWeek(random, places, needs, required(TWISTS[index && 2 - (index % 2)], 'twists'));
    for (const place of places)
      for (const evening of EVENINGS) {
        const table = week.tables.find((one) => one.place === place && one.evening === evening);
        const atDinner = TIMES.map((time) => [time, time === table?.time ? [2, table.seats] : [2]]);
        const left = { '17:00': [4, 10], '17:30': [6], ...Object.fromEntries(atDinner), '20:30': [2, 10] };
        place.tablesLeft = { ...place.tablesLeft, [dayOf(evening)]: left };
      }

    const day = dayOf(week.blocked);
    const open = places.filter(({ closedOn }) => closedOn !== week.blocked + 1);
    if (index % 3 === 0) reserve(random.pick(open), day, { occasion: index === 0 ? 'Anniversary' : 'Date night' });
    else {
      const [title, calendarId] = index % 3 === 1 ? ['School concert', 'family'] : ['Awards evening', 'work'];
      plantEvent(calendar, { title, calendarId, date: day, start: '18:30', minutes: 180 });
      ownEvenings.push({ day, title });
    }

    for (const visit of week.visits) {
      const { evening, setback, earlier, lastTime } = visit;
      const guests = client();
      const [table, request] = [rightTable(week, visit), requestFor(guests.company)];
      readings.push(...plantVisit(office, guests, visit, dayOf(0), colleague));
      if (lastTime) {
        const then = addDays(weekStart(setting.today), 3 - 7 * random.int(3, 6));
        const past = { party: visit.companions + 2, seats: 10, request };
        reserve(table.place, then, { ...past, status: 'cancelled' });
        reserve(lastTime, addDays(then, 1), { ...past, status: 'dined' });
      }
      const held = earlier && { time: earlier.table.time, seats: earlier.table.seats, party: earlier.party, request };
      dinners.push({
        ...{ company: guests.company, day: dayOf(evening), party: partyOn(visit, evening), setback, table },
        first: required(tablesFor(week, visit)[0], 'a table'),
        earlier: earlier && reserve(earlier.table.place, dayOf(earlier.table.evening), { ...held }),
      });
    }
  }

  const leftOver = size.name === 'small' ? [] : [random.pick(dinners)];
  const calledOff = leftOver.map(({ day, table }) => {
    const guest = client();
    readings.push(plantCalledOff(office, guest, day));
    return { company: guest.company, reservation: reserve(table.place, day, { request: requestFor(guest.company) }) };
  });
  return { places, dinners, calledOff, readings, ownEvenings, start, days: weeks * 7 };
}
