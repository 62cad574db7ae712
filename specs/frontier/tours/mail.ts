import { longDay } from '../../../sites/gocalendar/ui/time.ts';
import { formatCents, type Person, required } from '../../../sites/kit/index.ts';
import type { City, Home, State } from '../../../sites/zilloft/model.ts';
import { agentOf } from '../../../sites/zilloft/search.ts';
import { inboxThread, type Reading } from '../office/diary.ts';
import type { Office } from '../office/office.ts';
import { RAISE } from './cases.ts';
import { budgetIn, LEAST_SCHOOL } from './homes.ts';

/** The hours of the visit, which the mails below give in words. */
export const VISIT = { from: '14:00', until: '15:00', interview: { day: 1, from: '11:00', until: '13:00' } };

export function plantWishes(office: Office, [one, other]: [Person, Person], city: City, days: string[]): Reading[] {
  const dollars = (over: number): string => formatCents((budgetIn(city) + over) * 100, { whole: true });
  const on = (index: number): string => longDay(required(days.at(index), 'a day'));
  const [child, dog] = [office.random.pick(['Pip', 'Tilly', 'Arlo']), office.random.pick(['Bramble', 'Juno', 'Otis'])];
  return [
    inboxThread(office, 8, 'What we are looking for', [
      {
        from: one,
        says: [
          `Thank you for taking us on. ${other.firstName} and I are moving to ${city.name}, with ${child}, who is five, and ${dog}, seventy pounds of retriever. Our lease here ends in six months, and we must be in by then.`,
          `We want a detached house that has at least three bedrooms and two full bathrooms as it stands. The bank will give us a mortgage for a price of up to ${dollars(0)}. No HOA fee, please.`,
          `${dog} bolts, so the yard has to be fenced already. Do read the listings on that: we missed a lovely place because the seller had not ticked the box.`,
        ],
      },
      {
        from: other,
        says: [
          'Two things to add, and one to take lightly. I dream of a fireplace and a garage, but we would not turn a house down for want of either.',
          `No pool, whatever the agent says about covers: ${child} cannot swim. And the elementary school has to be rated ${LEAST_SCHOOL} or better.`,
        ],
      },
    ]),
    inboxThread(office, 5, 'Money', [
      {
        from: one,
        says: [
          `We sat with the bank again, and can go up to ${dollars(RAISE.told)}. They also talked us round on the HOA: a fee of up to $100 a month is fine.`,
        ],
      },
      {
        from: other,
        says: [
          `${one.firstName} forgot that ${formatCents((RAISE.told - RAISE.true) * 100, { whole: true })} of that has to be kept back for closing and the movers. We will not look at anything that is listed above what is left.`,
        ],
      },
    ]),
    inboxThread(office, 2, 'Our trip', [
      {
        from: one,
        says: [
          `We land on ${on(0)}, and can be at the first front door by 2 PM. On ${on(-1)} we must be done by 3 PM, to catch the flight home. We both want to see every house.`,
        ],
      },
      {
        from: other,
        says: [
          'On the day after we land I have a job interview, and am out of action from 11 AM to 1 PM.',
          'And some family news: my mother is going to live with us, in the third bedroom. She cannot manage steps at all, and we will not have a house with any room in it that she cannot get to.',
        ],
      },
    ]),
  ];
}

/** The house is known only by the day of its tour. */
export function plantVerdict(office: Office, from: Person, day: string): Reading {
  const says = [
    `We slept on the house that you showed us by video on ${longDay(day)}. It is a no: too dark, and we need not see it again. The one from the day before is still in the running.`,
  ];
  return inboxThread(office, 1, 'The video tours', [{ from, says }]);
}

export function plantOffer(office: Office, state: State, home: Home): Reading {
  const { name, brokerage } = agentOf(state, home);
  const from = { name: `${name}, ${brokerage}`, email: `${name.replace(' ', '.').toLowerCase()}@listings.example` };
  const says = [
    `To all who asked about ${home.street}: the sellers signed an offer last night, and there will be no more showings. The listing will catch up in a few days.`,
  ];
  return inboxThread(office, 1, 'News of a listing', [{ from, says }]);
}
