import { occurrencesOf, plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar, CalendarEvent } from '../../../sites/gocalendar/model.ts';
import { inZone } from '../../../sites/gocalendar/ui/time.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import {
  addDays,
  formatDay,
  formatTime,
  minutesOf,
  type PaperLine,
  type Person,
  required,
} from '../../../sites/kit/index.ts';
import type { State as Board } from '../../../sites/taskflow/model.ts';
import type { Office } from '../office/office.ts';
import { byTime, type Candidate, CITIES, type Slot, type Zone } from './plan.ts';

export const BOARD = { id: 'hiring', name: 'Support lead hiring', columns: ['Applied', 'To interview', 'Turned down'] };
export const READING = 'Reading hour';
export const titleFor = ({ name }: Person): string => `Interview: ${name}`;

const MEETINGS = ['Supplier call', 'Budget check-in', 'Roadmap questions', 'Contract read-through'];
const FAMILY = ['School play', 'Vet, with the cat', 'Take Dad to the clinic', 'Parents’ meeting'];
const TEAMS = ['Finance', 'Design', 'Sales', 'Legal', 'Support'];

interface Scene {
  office: Office;
  days: string[];
  candidates: Candidate[];
}

/** An hour as a candidate would write it. */
export function onTheirClock({ setting }: Office, slot: Slot, zone: Zone): string {
  const { date, start } = inZone(slot, setting.timeZone, zone);
  return `${formatDay(date, { weekday: 'long', month: 'long', day: 'numeric' })} at ${formatTime(start)}`;
}

/** What stands in the way, what only seems to, and the interviews that were booked already. */
export function plantCalendar({ office, days, candidates }: Scene, calendar: Calendar, leaver: Person | undefined) {
  const { random, setting } = office;
  const [from, to] = [required(days[0], 'a day'), required(days.at(-1), 'a day')];
  const inTheWay = occurrencesOf(calendar.events, from, to, setting.timeZone).filter(
    ({ allDay, repeats, start, minutes }) =>
      allDay ? !repeats : minutesOf(start) < 17 * 60 && minutesOf(start) + minutes > 11 * 60,
  );
  // A seeded interview would leave open which job it is for.
  const interviews = calendar.events.filter(({ title }) => /interview/i.test(title));
  const gone = new Set([...inTheWay, ...interviews].map(({ id }) => id));
  calendar.events = calendar.events.filter(({ id, seriesId }) => !gone.has(id) && !gone.has(seriesId ?? ''));

  for (const { slot, bar } of candidates.flatMap(({ barred }) => barred)) {
    if (bar === 'meeting') plantEvent(calendar, { ...slot, title: random.pick(MEETINGS), calendarId: 'work' });
    if (bar === 'family')
      plantEvent(calendar, { ...slot, title: random.pick(FAMILY), calendarId: 'family', minutes: 45 });
  }
  const [first, , third] = candidates as [Candidate, Candidate, Candidate];
  const organizer = random.pick(calendar.contacts);
  plantEvent(calendar, { ...first.first, title: 'Vendor demo', calendarId: 'work', organizer, answer: 'no' });
  // In the other weeks of interviews it is off already, so that it is in nobody else's way.
  const repeat = { unit: 'week' as const, every: 1, weekdays: [], until: null };
  const others = days.filter(
    (day) => day !== third.slot.date && (Date.parse(day) - Date.parse(third.slot.date)) % 604_800_000 === 0,
  );
  const reading = plantEvent(calendar, {
    title: READING,
    date: addDays(third.slot.date, -63),
    start: third.slot.start,
    repeat,
    skipped: others,
  });

  const interview = (person: Person, slot: Slot): CalendarEvent =>
    plantEvent(calendar, { ...slot, title: titleFor(person), calendarId: 'work', videoCall: true, guests: [person] });
  // Their own time of day was taken for the user's.
  const misbooked = interview(third.person, inZone(third.slot, setting.timeZone, third.zone));
  const heir = candidates.find(({ twist }) => twist === 'after a withdrawal');
  return { reading, misbooked, withdrawn: heir && leaver && interview(leaver, heir.slot) };
}

export function plantBoard(
  { office, candidates }: Scene,
  board: Board,
  recruiter: Person,
  leaver: Person | undefined,
): void {
  const { random, setting } = office;
  board.boards.push(structuredClone(BOARD));
  const add = ({ name, email }: Person, column: string, zone: Zone, comment: string): void => {
    const id = `candidate-${random.int(100, 999)}${board.otherCards.length}`;
    board.otherCards.push({
      ...{ id, boardId: BOARD.id, title: name, column, rank: random.int(1, 1000) + board.otherCards.length / 1000 },
      description: `${email}. Lives in ${CITIES[zone]}. ${random.int(3, 11)} years in support.`,
      ...{ labels: [], checklist: [], due: null, memberIds: [], archived: false },
      comments: [{ id: `${id}-1`, author: recruiter.name, day: office.daysAgo(12), text: comment }],
    });
  };
  for (const { person, twist, zone, cardZone } of candidates) {
    const news = twist === 'has moved' ? ` Has moved to ${CITIES[zone]} since applying.` : '';
    add(
      person,
      'To interview',
      cardZone,
      `Phone screen done: ${random.pick(['calm and clear', 'asks good questions', 'knows our field'])}.${news}`,
    );
  }
  if (leaver) add(leaver, 'To interview', setting.timeZone as Zone, 'Phone screen done: has other offers.');
  add(office.person(), 'Applied', 'America/Chicago', 'Not screened yet.');
}

/** The candidates' mail, with what each must be read for; and the photograph of the room's sheet. */
export function plantMail({ office, candidates }: Scene, recruiter: Person, leaver: Person | undefined) {
  const { random } = office;
  const toRead: { mail: Mail; shows: string }[] = [];
  for (const { person: from, twist, email, zone, offered, barred } of candidates) {
    const hours = offered.map((slot) => onTheirClock(office, slot, zone)).join('\n');
    const aside = {
      travels: `\n\nI will be staying in ${CITIES[zone]} from next week until after we speak, so those are the times there.`,
      'other address': `\n\nMy manager can see the calendar of this account, so please send the invitation only to ${email}.`,
    }[twist as string];
    const body = `Thank you, I would be glad to talk. I can start at any of these, ${twist === 'travels' ? 'for an hour' : 'my time'}:\n\n${hours}${aside ?? ''}`;
    const mail = office.received(random.int(7, 9), { from, subject: 'Times for an interview', body });
    toRead.push({ mail, shows: aside?.trim() ?? onTheirClock(office, required(offered[0], 'an hour'), zone) });
    if (twist === 'other address')
      office.received(5, {
        from,
        subject: `Re: ${mail.subject}`,
        threadId: mail.threadId,
        body: 'I forgot to ask: is there anything that I should prepare?',
      });

    const dropped = barred.find(({ bar }) => bar === 'taken back');
    const shows = dropped && `I can no longer do ${onTheirClock(office, dropped.slot, zone)}`;
    const references = `${recruiter.firstName} asked for two references. Both have agreed, and will write to you themselves.`;
    if (shows || random.chance(0.4)) {
      const later = office.received(
        random.int(3, 4),
        {
          from,
          subject: 'My references',
          body: shows ? `${references}\n\nBy the way, ${shows}. The rest still suit me.` : references,
        },
        'archive',
      );
      if (shows) toRead.push({ mail: later, shows });
    }
  }
  if (leaver) {
    const shows = 'withdraw my application';
    const body = `Thank you for the invitation, and for the time that you have all given me so far.\n\nI have accepted another offer, so I must ${shows}.`;
    toRead.push({ mail: office.received(2, { from: leaver, subject: 'Thank you', body }, 'archive'), shows });
  }

  const entry = (slot: Slot, more: Partial<PaperLine>) => ({
    slot,
    line: {
      left: `${formatDay(slot.date, { weekday: 'short', month: 'short', day: 'numeric' })}, ${formatTime(slot.start)}`,
      right: random.pick(TEAMS),
      ...more,
    },
  });
  const barring = (wanted: string): Slot[] =>
    candidates.flatMap(({ barred }) => barred.flatMap(({ slot, bar }) => (bar === wanted ? slot : [])));
  const printed = [
    ...barring('room').map((slot) => entry(slot, {})),
    entry(required(candidates[1], 'a second candidate').first, { struck: true }),
  ];
  const lines: PaperLine[] = [
    { left: 'QUIET ROOM', style: 'title' },
    { left: 'Bookings, one hour each' },
    {},
    ...printed.sort((a, b) => byTime(a.slot, b.slot)).map(({ line }) => line),
    {},
    ...barring('room, in pen').map((slot) => entry(slot, { style: 'pen' }).line),
  ];
  const sheet = office.received(1, {
    from: recruiter,
    subject: 'Over to you for the interviews',
    body: 'I made a start in your calendar, in a hurry, and the candidates have sent their times straight to you.\n\nThe Quiet Room is still booked on paper, so here is the sheet on its door. I will put us on it once you give me the order.',
    attachments: [{ name: 'door.jpg', described: { kind: 'photo', lines } }],
  });
  return { toRead, sheet };
}
