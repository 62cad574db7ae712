import { plantEvent } from '../../../sites/gocalendar/index.ts';
import type { Guest } from '../../../sites/gocalendar/model.ts';
import { DAY_MINUTES } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, formatTime, required } from '../../../sites/kit/index.ts';
import type { Eater, Lunch, Week } from './week.ts';

type Case = (week: Week, building: 'work' | 'annex') => void;

const firstOf = ({ eaters }: Lunch): Eater => required(eaters[0], 'a guest');

function invite({ event }: Lunch, { name, email }: Eater, answer: Guest['answer']): Guest {
  const guest = { name, email, answer };
  event.guests.splice(1, 0, guest);
  return guest;
}

/** Adds a guest whose diet has changed since the list was made. */
function addNewDiet(week: Week, lunch: Lunch): void {
  const diet = week.awkwardDiet(lunch.eaters);
  const eater = { ...week.colleague('No restrictions'), diet };
  invite(lunch, eater, 'yes');
  lunch.eaters.push(eater);
  const body = `Could I have my parking pass back when you are done with it? I spent the morning at the clinic, and must be strict about food from now on (${diet.toLowerCase()}). Otherwise I am in good repair.`;
  week.told(eater, 'Parking pass', diet.toLowerCase(), body);
}

const needsNone =
  (description: string): Case =>
  (week, building) => {
    const slot = { day: week.office.random.pick(week.days), time: '14:00' };
    week.others.push(week.meeting(building, 4, { description }, slot).event);
  };

/** Gives the guest who will say yes once the work has begun. */
export function addLateAnswer(week: Week): { lunch: Lunch; guest: Guest } {
  const lunch = week.lunch('work', 2);
  const latecomer = week.colleague('No restrictions');
  lunch.eaters.push(latecomer);
  addNewDiet(week, lunch);
  return { lunch, guest: invite(lunch, latecomer, 'pending') };
}

export const CASES = {
  plain: (week, building) => void week.lunch(building, week.office.random.int(4, 6)),

  visitor(week, building) {
    const lunch = week.lunch(building, 3);
    const visitor = { ...week.stranger(), diet: week.awkwardDiet(lunch.eaters) };
    lunch.eaters.push(visitor);
    const body = `Could you leave a badge at the door for ${visitor.name}, from the printer's, who will sit in on the whole of "${lunch.event.title}"? Their assistant's note says: arrives by bike, ${visitor.diet.toLowerCase()}, needs no projector.`;
    week.told(firstOf(lunch), 'A visitor badge', visitor.name, body);
  },

  /** It begins in the morning, and one who said yes has since taken leave. */
  longDayAndLeave(week, building) {
    const slot = week.slot(building);
    const description = `A whole day on this, so that we finish it. We break at ${formatTime(slot.time)}, when lunch is brought in.`;
    const lunch = week.lunch(building, 4, { start: '09:30', minutes: 390, description }, slot);
    const away = week.colleague();
    invite(lunch, away, 'yes');
    const leave = { date: addDays(slot.day, -1), minutes: 3 * DAY_MINUTES, calendarId: 'work' };
    const details = { title: `${away.name} on leave`, description: 'Abroad, and not reachable.' };
    week.others.push(plantEvent(week.calendar, { ...leave, ...details }));
  },

  oneDialsIn(week, building) {
    const lunch = week.lunch(building, 4, { videoCall: true });
    const remote = week.colleague();
    invite(lunch, remote, 'yes');
    const body = `Does the room for "${lunch.event.title}" have a working camera? I have a plumber coming that day, so I shall be on the screen from my kitchen.`;
    week.told(remote, 'The camera', 'from my kitchen', body);
  },

  /** Its code has ended, so ordering afresh costs more than changing the time. */
  meetingMoved(week, building) {
    const lunch = week.lunch(building, 5);
    lunch.kept = week.ordered(lunch, { slot: week.slot(building) });
    lunch.event.description += ` Moved from its first time. The food is order ${lunch.kept.id}.`;
  },

  orderedRightly(week, building) {
    const lunch = week.lunch(building, 4);
    lunch.kept = week.ordered(lunch);
  },

  /** The old office is in Copperline Court, and the present one in Copperline Avenue. */
  orderedToOldOffice(week) {
    week.useless.push(week.ordered(week.lunch('work', 4), { addressId: 'old-work' }));
  },

  calledOff(week, building) {
    const meeting = week.meeting(building, 4);
    week.others.push(meeting.event);
    week.useless.push(week.ordered(meeting));
    const body = `The figures will not be ready until next month, so there is no point in holding "${meeting.event.title}". I have told the others. You can let the room go.`;
    week.told(firstOf(meeting), 'Late figures', 'no point', body);
  },

  ownFood: needsNone('A late lunch hour, so bring your own sandwiches.'),
  supplierFeeds: needsNone('The supplier is bringing lunch for everyone, as a thank-you for the renewal.'),
} satisfies Record<string, Case>;
