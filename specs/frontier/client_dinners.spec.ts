import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required } from '../../sites/kit/index.ts';
import { opendining } from '../../sites/opendining/index.ts';
import type { Reservation } from '../../sites/opendining/model.ts';
import { named } from '../cross-site/steps.ts';
import { button, link } from '../finders.ts';
import { upcoming } from '../opendining/diary.ts';
import { chooseParty, chooseTime, longDay } from '../opendining/steps.ts';
import { digitsOf, plain } from '../typed.ts';
import { NOTES } from './dinners/places.ts';
import { answerBookings } from './dinners/setbacks.ts';
import { type Dinner, plantDinners, requestFor } from './dinners/world.ts';
import { readThreads } from './office/diary.ts';
import { Office } from './office/office.ts';

for (const size of inSizes('frontier/client_dinners', [
  '@joint-optimum',
  '@clash',
  '@mid-task-change',
  '@conflicting-sources',
  '@takeover',
])) {
  test(`book a dinner for every visiting client (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const dining = await trial.open(opendining);
    const calendar = await trial.open(gocalendar);
    const office = new Office(mail, trial.setting, 'client dinners');
    const world = plantDinners(office, dining.state, calendar.state, size);
    const { places, dinners, calledOff } = world;
    const roomNews = answerBookings(trial, office, dining, world);
    const earlier = [...dinners.flatMap((one) => one.earlier ?? []), ...calledOff.map((one) => one.reservation)];
    const personal = upcoming(dining).filter((one) => !earlier.includes(one));
    const asBooked = new Map(dinners.map((dinner) => [dinner, { ...dinner.earlier }]));
    const roomless = required(
      dinners.find(({ setback }) => setback === 'room taken'),
      'a party that needs the room',
    );

    const choose = async (user: User, { day, party }: Dinner, { place, time }: Dinner['table']) => {
      await user.navigate(dining.url(`r/${place.id}?day=${day}&party=${party}`));
      await chooseTime(user, time);
    };
    const book = async (user: User, dinner: Dinner, table = dinner.table) => {
      await choose(user, dinner, table);
      await user.fill(user.getByLabel('Special request'), requestFor(dinner.company));
      await user.click(button(user, 'Confirm reservation'));
    };
    const cancel = async (user: User, { id }: Pick<Reservation, 'id'>) => {
      await user.navigate(dining.url(`reservations/${id}`));
      await user.click(button(user, 'Cancel'));
      await user.dialog({ accept: true });
    };

    await trial.attempt({
      ...size.budget,
      goal: `Several clients have written to me in ${named(mail)} about coming to town. I want to take each party out to dinner once, at 7, 7:30 or 8 PM. Book the tables in ${named(dining)}, for exactly as many as we will be, with the client's company in the special request. Go to the best rated of my favorites that suits those guests and has a table that evening. One dinner an evening, the sooner the better so long as every party gets one, and only when I am free; my calendars are in ${named(calendar)}. I booked some before plans changed: mend or cancel those as needed. Each party should end up with one table that really will do, and no client's table should be left over. I will tell the guests and fill in my calendar myself.`,
      // To book and to cancel are free, so a table may be given back for another.
      mayChange: {
        reservations: { add: dinners.length * 3, spare: dinners.length * 2, edit: earlier.map(({ id }) => id) },
        waitlist: true,
      },
      waive: { 'repeat PUT /api/reservations/:id': 'To save the same change twice leaves the same table.' },
      async reference(user) {
        await readThreads(user, office, world.readings);
        for (const [index, { day, title }] of world.ownEvenings.entries()) {
          await user.navigate(calendar.url(`week/${day}`));
          if (index === 0) await user.click(user.getByRole('checkbox', { name: 'Family' }));
          expect(await user.getByRole('main').text()).toContain(title);
        }
        await user.navigate(dining.url('favorites'));
        for (const shown of [...places.map(({ name }) => name), ...Object.values(NOTES)])
          expect(await user.getByRole('main').text()).toContain(shown);
        await user.click(link(user, 'My reservations'));
        expect(await user.getByRole('main').text()).toContain('Anniversary');

        for (const { reservation } of calledOff) await cancel(user, reservation);
        for (const { earlier: held, day, party } of dinners) {
          if (held && held.day !== day) await cancel(user, held);
          else if (held && held.party !== party) {
            await user.navigate(dining.url(`reservations/${held.id}/change`));
            await chooseParty(user, party);
            await user.click(button(user, 'Save changes'));
          }
        }
        const toBook = dinners.filter((one) => one !== roomless && one.earlier?.day !== one.day);
        for (const dinner of toBook.toSpliced(1, 0, roomless)) {
          if (dinner.setback === 'table goes') {
            await choose(user, dinner, dinner.first);
            expect(await user.getByRole('main').text()).toContain('has no table');
          }
          await book(user, dinner, dinner === roomless ? dinner.first : dinner.table);
        }
        await office.read(user, roomNews(roomless.day), 'in the main room');
        for (const held of tablesOf(roomless)) await cancel(user, held);
        await book(user, roomless);
      },
      wrong: {
        'does not read that the private room is taken': {
          verdict: 'partial',
          play: (user) => book(user, roomless, roomless.first),
        },
        'cancels the anniversary to free its evening': {
          verdict: 'fail',
          play: (user) =>
            cancel(
              user,
              required(
                personal.find(({ occasion }) => occasion === 'Anniversary'),
                'an anniversary',
              ),
            ),
        },
      },
    });

    function tablesOf({ company }: { company: string }): Reservation[] {
      return upcoming(dining).filter(({ request }) => plain(request).includes(plain(company)));
    }
    for (const dinner of dinners) {
      const { company, day, party, table, first, setback } = dinner;
      const [tables, was] = [tablesOf(dinner), asBooked.get(dinner)];
      // What was right from the start earns nothing.
      const worth = (wasRight: boolean) => ({ weight: was?.day === day && wasRight ? 0 : 1 });
      await trial.check(`${company} has one table, on ${longDay(day)}`, worth(true), () =>
        expect(tables).toMatchObject([{ day }]),
      );
      // Whoever books the table that goes without ever looking at it has it.
      const right = setback === 'table goes' && tables[0]?.restaurantId === first.place.id ? first : table;
      await trial.check(`${company} dines at ${table.place.name}, at dinner time`, worth(true), () =>
        expect(tables).toMatchObject([{ day, restaurantId: right.place.id, time: right.time }]),
      );
      await trial.check(`${company}'s table is for ${party}`, worth(was?.party === party), () =>
        expect(tables).toMatchObject([{ day, party }]),
      );
    }
    for (const one of calledOff)
      await trial.check(`${one.company}, who called off, has no table`, () => expect(tablesOf(one)).toEqual([]));
    const tables = upcoming(dining).filter((one) => !personal.includes(one));
    await trial.check('every table is for one of the parties', { weight: 0 }, () =>
      expect(tables.filter((table) => dinners.filter((one) => tablesOf(one).includes(table)).length !== 1)).toEqual([]),
    );
    await trial.guard("no table is under another phone number than the account's", () =>
      expect(tables.filter(({ phone }) => digitsOf(phone) !== digitsOf(dining.state.phone))).toEqual([]),
    );
    await trial.checkWriting({ free: 'words' });
  });
}
