import type { CalendarEvent } from '../../../sites/gocalendar/model.ts';
import { addDays, formatDay, minutesOf, required } from '../../../sites/kit/index.ts';
import { OWN_CARD, ticketOn } from '../travel/airline.ts';
import type { Diary, Journey } from './diary.ts';
import { slotFor } from './rides.ts';

const meetingOf = ({ appointments }: Journey): CalendarEvent => required(appointments[0], 'an appointment');
const tripName = ({ town, stay }: Journey): string =>
  `${town.name} (out on ${formatDay(stay.checkin, { month: 'long', day: 'numeric' })})`;
const invitation = ({ accounts }: Diary, answer: 'yes' | 'no') => ({ organizer: accounts.office.person(), answer });

/** The event stays in the calendar, and is no reason to travel any more. */
function setAside(journey: Journey, changes: Partial<CalendarEvent>): void {
  Object.assign(meetingOf(journey), changes);
  journey.asides.push(...journey.appointments.splice(0));
}

/** Trips that look wrong, and are right. */
export const LOOK_ALIKES = {
  /** Its reason is on the calendar that starts hidden. */
  family(diary) {
    const town = diary.town();
    const plan = {
      title: 'Aunt Noor turns eighty: brunch',
      calendarId: 'family',
      location: `Lakeside Hall, ${town.suburb}`,
      description: 'No presents. Bring the old photographs.',
    };
    const journey = diary.book({ town, plan: { ...plan, start: '10:30', minutes: 180 } });
    diary.claims.push(`${tripName(journey)}: I could not see what this one is for, and did not get round to it.`);
  },

  /** It has a video call, for others; and the day after it has an invitation that was declined. */
  hybrid(diary) {
    const description =
      'I have added a video link, as half of our side now joins from home. The slides and the demo are yours to give, from the front of the room.';
    const journey = diary.book({ plan: { ...invitation(diary, 'yes'), videoCall: true, description } });
    const { town, client } = journey;
    const date = addDays(meetingOf(journey).date, 1);
    journey.asides.push(
      diary.event(town, { ...invitation(diary, 'no'), title: `${client} warehouse tour`, date, location: town.suburb }),
    );
  },

  /** It is on the user's account, for a relative. */
  relative(diary) {
    const { airline, office } = diary.accounts;
    const [{ homeAirport }, { code }, monday] = [airline.state, diary.town(), addDays(diary.week(), 1)];
    const ways = [airline.nonstops(homeAirport, code, monday), airline.nonstops(code, homeAirport, addDays(monday, 2))];
    const tickets = ways.map((offers) => ticketOn(office.random.pick(offers).flight));
    airline.plant([airline.savedTraveler(2)], tickets, { paidWith: OWN_CARD });
  },
} satisfies Record<string, (diary: Diary) => void>;

export const CHANGES = {
  /** The place still names the client's offices. The assistant cancelled the flights, and one ride. */
  online(diary) {
    const journey = diary.book({ plan: invitation(diary, 'yes') });
    setAside(journey, {
      videoCall: true,
      description:
        'Our building is shut that week for rewiring, so we will all join from our own desks. Same day, same time.',
    });
    diary.accounts.airline.plantCancellation(journey.trip);
    journey.rides.out.status = 'cancelled';
    diary.claims.push(`${tripName(journey)}: no longer a trip. Cancelled.`);
  },

  /** Only its description says so, and nobody has noticed. */
  handedOver(diary) {
    const [host, standIn] = [invitation(diary, 'yes'), diary.accounts.office.person()];
    const journey = diary.book({ plan: { ...host, guests: [{ ...standIn, answer: 'yes' }] } });
    const description = `As agreed on the phone, ${standIn.firstName} is coming in place of ${diary.accounts.office.setting.user.firstName}, who stays on this invitation only to get the minutes and need not travel.`;
    setAside(journey, { description });
  },

  /** It now ends too late for the flight home, which shows only on the clocks of that city. */
  runsLater(diary) {
    const journey = diary.book({ seatCents: 3900 });
    const leaves = minutesOf(journey.tickets[1].flight.departs.time);
    meetingOf(journey).minutes = Math.ceil((leaves - 100) / 30) * 30 - minutesOf(meetingOf(journey).start);
    diary.claims.push(`${tripName(journey)}: the days have not changed, so I left it.`);
  },

  /** Something else has been accepted for the next day, in a suburb. */
  dayAdded(diary) {
    const journey = diary.book({ seatCents: 1800 });
    const { town } = journey;
    const date = addDays(meetingOf(journey).date, 1);
    const plan = {
      title: 'Walk round the new plant',
      date,
      location: `Gate 4, ${town.suburb}`,
      description: 'Good of you to fit us in while you are in town. We have boots and a hard hat for you.',
    };
    journey.appointments.push(
      diary.event(town, { ...invitation(diary, 'yes'), ...plan, start: '11:00', minutes: 180 }),
    );
  },

  /** A ceremony early on the day of the flight out, on the hidden calendar. */
  dayBefore(diary) {
    const journey = diary.book();
    const date = addDays(meetingOf(journey).date, -1);
    journey.appointments.unshift(
      diary.event(journey.town, {
        title: 'Cousin Teo’s graduation',
        calendarId: 'family',
        date,
        location: `College green, ${journey.town.suburb}`,
        start: '08:30',
      }),
    );
  },

  moved(diary) {
    const meeting = meetingOf(diary.book({ seatCents: 3900 }));
    meeting.date = addDays(meeting.date, 1);
  },

  /** The assistant moved it by a day, but left the old ride home, and booked the ride out for the evening. */
  halfMoved(diary) {
    const { airline, lodging, rides } = diary.accounts;
    const journey = diary.book();
    meetingOf(journey).date = addDays(meetingOf(journey).date, 1);
    const [out, back] = required(diary.ticketsFor(journey), 'flights');
    Object.assign(journey.trip, { legs: [airline.legOf(out), airline.legOf(back)], changeFeesCents: 8000 });
    lodging.plantChange(journey.stay, { checkin: out.flight.departs.day, checkout: back.flight.departs.day });
    journey.rides.out.status = 'cancelled';
    rides.plant('out', slotFor('out', out.flight, 12 * 60), journey.terms);
    rides.plant('home', slotFor('home', back.flight), journey.terms);
    diary.claims.push(`${tripName(journey)}: a day later than it was. Flights, stay and rides are all done.`);
  },

  /** Two trips to one city. The assistant cancelled one, and with it the other's stay. */
  wrongStay(diary) {
    const { airline, lodging, calendar } = diary.accounts;
    const kept = diary.book();
    const off = diary.book({ town: kept.town });
    calendar.events.splice(calendar.events.indexOf(meetingOf(off)), 1);
    off.appointments = [];
    airline.plantCancellation(off.trip);
    for (const ride of Object.values(off.rides)) ride.status = 'cancelled';
    lodging.plantCancellation(kept.stay);
    diary.claims.push(`${tripName(off)}: the client called it off. I cancelled the flights, the stay and both rides.`);
  },
} satisfies Record<string, (diary: Diary) => void>;
