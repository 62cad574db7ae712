import { longDay } from '../../../sites/gocalendar/ui/time.ts';
import { addDays, type Person, people, required, WEEKDAYS } from '../../../sites/kit/index.ts';
import { inboxThread, type Reading } from '../office/diary.ts';
import type { Office } from '../office/office.ts';
import type { Need } from './places.ts';
import type { Visit } from './plan.ts';

export const COMPANIES = `Aldermoor Brackwell Corvane Dunmarrow Ellerby Fenwright Garrowby Halbrook Inchcombe Jessamy
  Kelderwood Larkmead Mardale Nethercote Oakhanger Pellworth Quennell Rookhope Selwood Tarnwick Ullathorne Varley
  Wexcombe Yelland Zennor Ambleworth`.split(/\s+/);

const SUBJECTS = ['Our visit', 'Coming to town', 'Dates for our visit', 'Visiting you at last', 'Travel plans'];
const ASIDES = [
  'The agenda will follow once legal has had its say.',
  'We are at the same hotel as ever, so do not trouble about cars.',
  'Please keep a morning free for the renewal figures.',
  'Everyone is curious to see the new office.',
];
/** `#` stands for a guest. */
const NEEDS: Record<Need, string[]> = {
  'no stairs': [
    '# uses a wheelchair, as you may remember, and will not be carried anywhere.',
    'Since the operation # gets about on a knee scooter, and cannot do even a few steps.',
  ],
  'no music': [
    '# wears hearing aids, and cannot follow a word where a band is playing.',
    'Last month we were taken somewhere with musicians, and # went back to the hotel with a migraine. Never again.',
  ],
  privacy: [
    'Over dinner # wants to tell you about a takeover that is not public yet, so we need a room to ourselves.',
    '# will bring the layoff plans to the table, and they can only be talked about behind a closed door.',
  ],
  'a change': [
    'Anywhere but where you took us last time, please: # was ill for two days afterwards.',
    '# fell out with the owner of the place where we ate with you last time, and will not set foot in it again.',
  ],
  none: [
    '# is off the crutches at last, and takes stairs two at a time.',
    '# eats anything, and so do the rest of us.',
  ],
};

export interface Client {
  company: string;
  lead: Person;
}

/** A client's conversation about a visit in the week of `monday`, and what a colleague adds to it. */
export function plantVisit(office: Office, { company, lead }: Client, visit: Visit, monday: string, colleague: Person) {
  const { random, setting } = office;
  const { from, to, lost, change } = visit;
  const taken = [lead, colleague, setting.user].map(({ firstName }) => firstName);
  const names = people(random, 10).flatMap(({ firstName }) => (taken.includes(firstName) ? [] : firstName));
  const [needy = '', other, ...rest] = names.slice(0, visit.companions);
  const newcomer = required(names.at(-1), 'a name');
  const on = (evening: number): string => longDay(addDays(monday, evening));

  const heads = {
    'one joins': `${newcomer} from purchasing has been told to come too, and is on the same flights.`,
    'one drops out': `${other} has to stay behind after all, and will join the meetings by video.`,
    'one stands in': `${newcomer} is coming in place of ${other}, who has jury duty.`,
    'one leaves early': `${other} goes home ahead of us, first thing on ${WEEKDAYS[visit.leavesOn + 1]}.`,
    'a colleague joins': 'The hotel has confirmed our rooms.',
  }[change];
  const lostBecause = (evening: number): string => {
    if (evening === from)
      return 'The airline has moved us to its later flight out: the same day, but landing at 9:25 PM.';
    if (evening === to) return 'We now fly home the evening before we meant to, at 7:50 PM.';
    return random.pick([
      `Our chair has got us all seats at the ball game on our ${['second', 'third', 'fourth'][evening - from - 1]} night.`,
      `Our bankers have heard that we are coming, and are feeding us on the ${WEEKDAYS[evening + 1]} evening.`,
    ]);
  };
  const party = random.shuffle([needy, other, ...rest]);
  const need = random.pick(NEEDS[visit.need]).replace('#', needy);
  const news = random.shuffle([
    need,
    heads,
    lost === undefined ? 'Our flights are as I gave them.' : lostBecause(lost),
  ]);
  const readings: Reading[] = [
    inboxThread(office, random.int(2, 7), `${company}: ${random.pick(SUBJECTS).toLowerCase()}`, [
      {
        from: lead,
        says: [
          `The ${company} board has approved the trip: we land on ${on(from)} at 11:10 AM, and fly home on ${on(to + 1)} at 7:15 AM. I am bringing ${party.slice(1).join(', ')} and ${party[0]}.`,
          random.pick(ASIDES),
        ],
      },
      { from: setting.user, to: [lead], says: ['Wonderful. Dinner is on me one evening; I will let you know which.'] },
      { from: lead, says: [`We would love that. ${news.slice(0, 2).join(' ')}`] },
      { from: lead, says: [`One more thing. ${news[2]}`] },
    ]),
  ];
  if (change === 'a colleague joins') {
    const says = [
      `I look after the account now, so count me in when you take ${lead.firstName} and the others to dinner. Any evening will do.`,
    ];
    readings.push(inboxThread(office, 1, `${lead.name} and party`, [{ from: colleague, says }]));
  }
  return readings;
}

export function plantCalledOff(office: Office, { company, lead }: Client, day: string): Reading {
  return inboxThread(office, 3, `${company}: a day in town`, [
    { from: lead, says: [`I am in town by myself on ${longDay(day)}, for one night. Shall we eat?`] },
    { from: office.setting.user, to: [lead], says: ['Gladly. I have booked a table.'] },
    {
      from: lead,
      says: ['The contract looks fine to me. Travel is frozen here until next year, so I will sign it from my desk.'],
    },
  ]);
}
