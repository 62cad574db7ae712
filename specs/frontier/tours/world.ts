import type { Size } from '../../../fixtures/index.ts';
import { FAMILY } from '../../../sites/gocalendar/content.ts';
import { occurrencesOf, plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import { addDays, minutesOf, type Person, required } from '../../../sites/kit/index.ts';
import type { Home, State, Tour, TourSlot } from '../../../sites/zilloft/model.ts';
import { freeTimes, TOUR_TIMES, tourCode } from '../../../sites/zilloft/showings.ts';
import { PHONES } from '../../zilloft/market.ts';
import { clearDays } from '../office/diary.ts';
import type { Office } from '../office/office.ts';
import {
  type Case,
  FITS,
  HIDDEN_FLAWS,
  NO_SHOWINGS_BEFORE,
  PLAIN_FLAWS,
  POOR_SCHOOL,
  SEEN,
  SOLD,
  UPSTAIRS,
} from './cases.ts';
import { type Listing, plantHomes } from './homes.ts';
import { plantOffer, plantVerdict, plantWishes, VISIT } from './mail.ts';

const MEETINGS = [
  'Closing at the title office',
  'Listing photos',
  'Call with a lender',
  'Inspection',
  'Office meeting',
];
/** Free hours beyond those that the tours need. */
const SPARE_HOURS = 2;

type Hour = Pick<TourSlot, 'day' | 'time'>;
const times = <Item>(count: number, ...items: Item[]): Item[] => Array.from({ length: count }, () => items).flat();

function casesFor({ random }: Office, size: Size): Case[] {
  const { afternoons, newFence, nearCeiling, ...others } = FITS;
  const once = [afternoons, newFence, nearCeiling];
  const [fits, flawed] = [Object.values<Case>(others), [SEEN, SOLD, POOR_SCHOOL, ...PLAIN_FLAWS]];
  return size.of({
    small: [...once, UPSTAIRS, ...PLAIN_FLAWS.slice(0, 1), ...random.sample(HIDDEN_FLAWS, 3)],
    middle: [...once, ...random.sample(fits, 4), ...flawed, ...times(8, UPSTAIRS), ...HIDDEN_FLAWS],
    large: [
      ...once,
      newFence,
      nearCeiling,
      ...times(2, ...fits),
      ...flawed,
      ...times(3, POOR_SCHOOL, ...times(7, UPSTAIRS), ...HIDDEN_FLAWS, ...PLAIN_FLAWS),
    ],
  });
}

/** Fills the user's calendar until `needed` hours of the visit are left, the first of them late in the day. */
function plantHours({ random, setting }: Office, calendar: Calendar, days: string[], needed: number) {
  const [first, last] = [required(days[0], 'a day'), required(days.at(-1), 'a day')];
  clearDays(calendar, first, last, ({ repeats }) => !repeats);
  const busy = occurrencesOf(calendar.events, first, last, setting.timeZone).filter(({ allDay }) => !allDay);
  const { from, until, interview } = VISIT;
  const isFree = ({ day, time }: Hour): boolean =>
    day + time >= first + from &&
    day + time < last + until &&
    !(day === days[interview.day] && time >= interview.from && time < interview.until) &&
    !busy.some(({ date, start, minutes }) => {
      const ahead = minutesOf(start) - minutesOf(time);
      return date === day && ahead < 60 && ahead + minutes > 0;
    });
  const hours = random.shuffle(days.flatMap((day) => TOUR_TIMES.map((time) => ({ day, time }))).filter(isFree));
  const late = required(
    hours.find(({ time }) => time >= NO_SHOWINGS_BEFORE),
    'a late hour',
  );
  const open = [...new Set([late, ...hours])];
  const taken = open.splice(needed).map((hour, index) => {
    const [titles, calendarId] = index % 3 === 0 ? [FAMILY, 'family'] : [MEETINGS, 'work'];
    const when = index % 3 === 2 ? { start: hour.time.replace(':00', ':30'), minutes: 30 } : { start: hour.time };
    return { hour, event: plantEvent(calendar, { title: random.pick(titles), calendarId, date: hour.day, ...when }) };
  });
  return { open, clash: required(taken[0], 'an hour that is taken') };
}

export function plantSearch(office: Office, state: State, calendar: Calendar, size: Size) {
  const { random, setting } = office;
  const couple: [Person, Person] = [office.person(), office.person()];
  const city = random.pick(state.cities);
  const phone = random.pick(PHONES);
  const days = Array.from({ length: size.of({ small: 3, middle: 3, large: 5 }) }, (_, at) =>
    addDays(setting.today, 9 + at),
  );
  Object.assign(state, { tours: [], saved: [], messages: [] });
  const listings = plantHomes(random, state, city, setting.today, casesFor(office, size));
  const readings = plantWishes(office, couple, city, days);

  const suitable = listings.filter(({ flaw }) => !flaw);
  const inOrder = [...new Set([...suitable.filter(({ kind }) => kind === FITS.afternoons), ...suitable])];
  const { open, clash } = plantHours(office, calendar, days, suitable.length + SPARE_HOURS + 1);
  const othersHour = required(open.pop(), 'an hour');
  const fits = inOrder.map((listing, index) => ({ ...listing, hour: required(open[index], 'an hour') }));

  const tour = ({ id }: Home, hour: Hour, details: Partial<Tour> = {}): void => {
    const { name, email } = setting.user;
    const note = `For ${couple[0].name} and ${couple[1].name}.`;
    const own = { id: `tour-${state.tours.length + 1}`, code: tourCode(random), homeId: id, isCancelled: false };
    state.tours.push({ ...own, ...hour, kind: 'In person', name, email, phone, note, ...details });
  };
  const [, clashing, right, byVideo, tooEarly, ...unbooked] = fits;
  if (clashing) tour(clashing.home, clash.hour);
  if (byVideo && right) {
    tour(right.home, right.hour);
    tour(byVideo.home, byVideo.hour, { kind: 'Video call' });
  }
  if (tooEarly && size.name === 'large') tour(tooEarly.home, { day: required(days[0], 'a day'), time: '12:00' });
  // The houses that will not do hold hours that others need.
  const ofKind = (kind: Case): Listing | undefined => listings.find((listing) => listing.kind === kind);
  const wrong = [ofKind(UPSTAIRS), listings.find(({ kind }) => HIDDEN_FLAWS.includes(kind))];
  for (const [index, held] of [fits[0], ...unbooked].slice(0, 2).entries())
    tour(required(wrong[index], 'a house that will not do').home, required(held, 'an hour').hour);
  const flat = random.pick(state.homes.filter(({ cityId, type }) => cityId === city.id && type === 'Condo'));
  tour(flat, othersHour, { note: `For ${office.person().name}.` });

  const [seen, sold] = [ofKind(SEEN), ofKind(SOLD)];
  if (seen && sold && tooEarly) {
    tour(tooEarly.home, { day: office.daysAgo(4), time: '17:00' }, { kind: 'Video call' });
    tour(seen.home, { day: office.daysAgo(3), time: '17:00' }, { kind: 'Video call' });
    readings.push(plantVerdict(office, couple[0], office.daysAgo(3)), plantOffer(office, state, sold.home));
  }

  // Its look decides when a home can be shown.
  for (const home of state.homes) {
    const hours: Hour[] = [
      ...state.tours.filter(({ homeId }) => homeId === home.id),
      ...fits.filter((fit) => fit.home === home).map(({ hour }) => hour),
    ];
    while (!hours.every(({ day, time }) => freeTimes(home, day).includes(time))) home.look++;
  }
  return { couple, city, phone, listings, fits, open, clash, readings, flat };
}
