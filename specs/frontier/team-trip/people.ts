import { placeWith } from '../../../sites/fly-unified/airports.ts';
import type { PassengerDetails } from '../../../sites/fly-unified/model.ts';
import { plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar } from '../../../sites/gocalendar/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { minutesOf, type Person, required } from '../../../sites/kit/index.ts';
import type { Office } from '../office/office.ts';
import { ticketOn } from '../travel/airline.ts';
import { clearDays } from '../travel/days.ts';
import { cheapest, ENDS, type Meeting, type Route, STARTS } from './plan.ts';

/** What sets a traveler apart. */
export interface Role {
  isUser?: true;
  isBusy?: boolean;
  startsElsewhere?: true;
  /** The code of a city with two airports. */
  city?: string;
  /** Out and back. */
  bags: [number, number];
  says: string;
}

export const ROLES = {
  light: { bags: [0, 0], says: 'A backpack will do for me.' },
  suitcase: { bags: [1, 1], says: 'I never manage with hand luggage, so I will check one suitcase.' },
  samples: {
    bags: [2, 0],
    says: 'My own things fit in the cabin, but the two demo cases have to go in the hold. The client is keeping those, thank goodness.',
  },
  onCall: {
    bags: [0, 0],
    isBusy: true,
    says: 'Hand luggage only. The evening before the review I am teaching my class here until ten, so expect some yawning.',
  },
  away: { bags: [1, 1], startsElsewhere: true, says: 'I will have one bag to check.' },
  twoAirports: {
    bags: [0, 0],
    city: 'WAS',
    says: 'Dulles and National are all the same to me, either way, and I check nothing.',
  },
} satisfies Record<string, Role>;

export interface Flyer {
  person: Person;
  traveler: PassengerDetails;
  role: Role;
  route: Route;
}

const SUBJECTS = ['My travel', 'Getting there', 'Details for the trip', 'You asked about flights'];
export const DINNER = 'Give the toast at the farewell dinner';

/** Plants the meeting and everyone's mail. With `hasOthers`, three more are invited, for none of whom flights are due. */
export function plantPeople(
  office: Office,
  calendar: Calendar,
  meeting: Meeting,
  flyers: Flyer[],
  origins: string[],
  hasOthers: boolean,
) {
  const { random } = office;
  const { airline, town, eve, first, last, morrow } = meeting;
  const mails: { mail: Mail; shows: string }[] = [];
  const hears = (from: Person, body: string, daysAgo = random.int(4, 8), subject = random.pick(SUBJECTS)): void => {
    mails.push({ mail: office.received(daysAgo, { from, subject, body }), shows: body.slice(0, 40) });
  };
  const cityAt = (code: string): string => placeWith(code).city;
  const colleagues = flyers.filter(({ role }) => !role.isUser);
  const guests = colleagues.map(({ person }) => ({ ...person, answer: 'yes' as 'yes' | 'no' }));
  for (const { person, role, route } of colleagues) {
    hears(person, `I live in ${cityAt(route.home)}, and will fly from there. ${role.says}`);
    if (role.startsElsewhere)
      hears(
        person,
        `The audit has been brought forward, so I will be working in ${cityAt(route.from)} for the ten days before our review, and will come straight from there. Afterwards I am going home, at last.`,
        2,
        'Audit dates',
      );
  }

  const others: PassengerDetails[] = [];
  if (hasOthers) {
    const [booked, declined, local] = [office.person(), office.person(), office.person()];
    others.push(...[booked, declined, local].map((person) => airline.save(person)));
    guests.push({ ...booked, answer: 'yes' }, { ...declined, answer: 'no' }, { ...local, answer: 'yes' });
    const from = random.pick(origins);
    const route = { from, home: from, isBusy: true };
    const flights = [meeting.waysOut(route), meeting.waysBack(route, last)].map(
      (offers) => required(cheapest(offers), 'a flight').flight,
    );
    airline.plant(
      others.slice(0, 1),
      flights.map((flight) => ticketOn(flight, { fare: 'light' })),
      { daysAgo: 6 },
    );
    hears(
      booked,
      `I am coming from ${cityAt(from)}, with hand luggage. Fares looked low this morning, if you have a moment.`,
      7,
    );
    hears(
      declined,
      `If I can get out of the training course, I will fly from ${cityAt(random.pick(origins))} with one bag to check. I will answer the invitation once I know.`,
      9,
    );
    hears(local, `Nothing needed for me: the client’s office is ten minutes from my own front door.`);
  }

  clearDays(calendar, eve, morrow);
  const client = random.pick(['Halvard Freight', 'Quillon Biolabs', 'Brindlecote Analytics']);
  const title = `${client} review`;
  const common = {
    calendarId: 'work',
    timeZone: town.timeZone,
    location: `${client}, ${town.name}`,
    guests: random.shuffle(guests),
  };
  plantEvent(calendar, { ...common, title: `${title}, day 1`, date: first, start: STARTS, minutes: 240 });
  plantEvent(calendar, {
    ...common,
    title: `${title}, day 2`,
    date: last,
    start: '09:00',
    minutes: minutesOf(ENDS) - 9 * 60,
  });
  if (flyers.some(({ role }) => role.isUser && role.isBusy))
    plantEvent(calendar, {
      title: DINNER,
      date: eve,
      start: '19:30',
      minutes: 150,
      calendarId: 'work',
      location: 'The Inkwell',
      description: 'Round the corner from our office. I promised to speak after the dessert.',
    });
  return { title, mails, others };
}
