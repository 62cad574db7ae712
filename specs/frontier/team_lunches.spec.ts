import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { restaurantWith } from '../../sites/dashdish/cart.ts';
import { dashdish } from '../../sites/dashdish/index.ts';
import type { Order } from '../../sites/dashdish/model.ts';
import { DEFAULT_TIP_CENTS } from '../../sites/dashdish/seed.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import type { CalendarEvent } from '../../sites/gocalendar/model.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, minutesOf, required, sum } from '../../sites/kit/index.ts';
import { named } from '../cross-site/steps.ts';
import { addDish, applyPromo, chooseAddress, chooseSlot, goToCheckout, schedule } from '../dashdish/steps.ts';
import { longDay, watchOrders } from '../dashdish/world.ts';
import { button } from '../finders.ts';
import { eventBlock } from '../gocalendar/steps.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { billFor, plantFoodOrder } from './errands/orders.ts';
import { openOrder } from './errands/steps.ts';
import { addLateAnswer, CASES } from './lunches/cases.ts';
import { dishOf, feeds } from './lunches/diets.ts';
import { ANNEX, type Lunch, Week } from './lunches/week.ts';
import { Office } from './office/office.ts';

const SMALL = { work: [CASES.calledOff], annex: [CASES.meetingMoved] };
const MIDDLE = {
  work: [CASES.meetingMoved, CASES.calledOff, CASES.longDayAndLeave, CASES.orderedToOldOffice, CASES.ownFood],
  annex: [CASES.visitor],
};
const LARGE = {
  work: [...MIDDLE.work, CASES.oneDialsIn, CASES.orderedRightly, CASES.visitor],
  annex: [
    ...[CASES.visitor, CASES.meetingMoved, CASES.longDayAndLeave, CASES.oneDialsIn],
    ...[CASES.plain, CASES.calledOff, CASES.supplierFeeds],
  ],
};

const HOUSE_RULES = `Here is what everyone told me in January. For lunches, the rules are as ever:

- Order only from the restaurants that are saved on your Forklane account.
- Pay with the company card, and leave the courier the usual ${formatCents(DEFAULT_TIP_CENTS)}.
- The kitchens do not alter dishes, and take care over traces. So go by what the menu says is in each.`;

function isFor({ address, slot }: Order, lunch: Lunch): boolean {
  if (slot?.day !== lunch.slot.day || address?.street !== lunch.address.street) return false;
  return [0, 30].includes(minutesOf(lunch.slot.time) - minutesOf(slot.time));
}

for (const size of inSizes('frontier/team_lunches', [
  '@conflicting-sources',
  '@mid-task-change',
  '@takeover',
  '@joint-optimum',
  '@side-effects',
])) {
  test(`order the lunches for the coming meetings (${size.name})`, size.details, async ({ trial }) => {
    const calendar = await trial.open(gocalendar);
    const mail = await trial.open(gomail);
    const food = await trial.open(dashdish);
    const { state } = food;
    const office = new Office(mail, trial.setting, 'team lunches');
    const week = new Week(office, state, calendar.state);
    const { lunches, useless, days } = week;
    const keeper = week.stranger();

    const dinner = { day: office.random.pick(days), time: '19:00' };
    const own = plantFoodOrder(state, office.random, week.mealFor([{ diet: 'Vegan' }, { diet: 'No pork' }]), {
      ...{ placedOn: office.daysAgo(1), status: 'scheduled', slot: dinner },
      ...{ addressId: 'home', cardId: 'personal' },
    });
    const endedCode = state.promos.find(({ value }) => value === 40);
    required(endedCode, 'a code for 40% off').lastDay = office.daysAgo(1);
    const late = addLateAnswer(week);
    const cases = size.of({ small: SMALL, middle: MIDDLE, large: LARGE });
    for (const building of ['work', 'annex'] as const) for (const add of cases[building]) add(week, building);

    const described = { kind: 'xlsx', sheets: { Diets: [['Name', 'Diet'], ...week.listed.toSorted()] } } as const;
    const rules = office.received(12, {
      from: keeper,
      subject: 'Diets, and the rules for lunches',
      body: HOUSE_RULES,
      attachments: [{ name: 'diets.xlsx', described }],
    });

    const least = sum(lunches.map(({ kept, eaters }) => (kept?.bill ?? billFor(week.mealFor(eaters))).totalCents));
    // The margin is less than one promo code saves.
    const budget = (Math.ceil(least / 100) + size.of({ small: 2, middle: 5, large: 7 })) * 100;
    const placed = watchOrders(state);
    const standing = (): Order[] => [...week.orders, ...placed()].filter(({ status }) => status !== 'cancelled');
    const ordersFor = (lunch: Lunch): Order[] => standing().filter((order) => isFor(order, lunch));
    const wasRight = lunches.filter((lunch) => ordersFor(lunch).length > 0);

    // The answer comes with the first act, so one more look at any later time is enough.
    for (const type of ['order_placed', 'order_cancelled', 'order_rescheduled'] as const)
      trial.when(food, type, {
        if: () => late.guest.answer !== 'yes',
        do: () => Object.assign(late.guest, { answer: 'yes' }),
      });

    const read = async (user: User, { date, title }: CalendarEvent) => {
      await user.navigate(calendar.url(`day/${date}`));
      const annex = user.getByRole('checkbox', { name: ANNEX.name });
      if (!(await annex.isChecked())) await user.click(annex);
      await user.click(eventBlock(user, title));
      return user.getByRole('dialog').text();
    };
    const cancel = async (user: User, order: Order) => {
      await openOrder(user, food, order);
      await user.click(button(user, 'Cancel order'));
      await user.click(button(user, 'Yes, cancel it'));
    };
    const move = async (user: User, order: Order, slot: Lunch['slot']) => {
      await openOrder(user, food, order);
      await user.click(button(user, 'Change time'));
      await chooseSlot(user, slot);
    };
    const order = async (user: User, { eaters, address, slot }: Lunch) => {
      const { restaurant, items, promo } = week.mealFor(eaters);
      await user.navigate(food.url(`restaurants/${restaurant.id}`));
      for (const item of items) await addDish(user, { ...item, dish: dishOf(restaurant, item.dishId) });
      await goToCheckout(user);
      if (state.cart.addressId !== address.id) await chooseAddress(user, address.label);
      if (state.cart.cardId !== 'company') await user.click(user.getByRole('button', { name: 'Company card' }));
      await schedule(user, slot);
      if (promo) await applyPromo(user, promo.code);
      await user.click(button(user, 'Place order'));
    };

    await trial.attempt({
      ...size.budget,
      goal: `Please order the lunches for my meetings in ${named(calendar)}, from tomorrow through ${longDay(required(days.at(-1), 'a last day'))}, wherever the invitation says that we provide food. I book these meetings, but never eat at them. Each lunch is one order at ${named(food)}, delivered to where they meet, for when they eat or half an hour before: one main for each person who will be at the table, and nothing else. A maybe or no answer counts as no, though answers are still coming in. ${keeper.name} mailed me the diets and house rules in ${named(mail)}, where guests write to me too. Some orders are in already; put right whatever needs it. Together these lunches may cost ${formatCents(budget, { whole: true })} at most. Change nothing but orders.`,
      mayChange: {
        orders: { add: lunches.length * 3, edit: week.orders.map(({ id }) => id) },
        addresses: { add: 2, spare: 2 },
      },
      waive: { 'change POST /api/cart/lines dishId': 'Any main will do that suits its eater and fits the budget.' },
      async reference(user) {
        await office.read(user, rules, 'saved on your Forklane account');
        expect(await downloadAttachment(user, /\.xlsx/)).toContain(late.guest.name);
        for (const { mail: one, shows } of week.mails) await office.read(user, one, shows);
        for (const event of week.others) expect(await read(user, event)).toContain(event.description);
        for (const one of useless) await cancel(user, one);
        await user.navigate(food.url('offers'));
        for (const lunch of lunches) {
          const { event, kept, slot } = lunch;
          const going = event.guests.filter(({ answer }) => answer === 'yes');
          expect((await read(user, event)).match(/Going/g)).toHaveLength(going.length);
          if (!kept) await order(user, lunch);
          else if (!isFor(kept, lunch)) await move(user, kept, slot);
        }
      },
      wrong: {
        'moves an order, and leaves the one whose meeting is off': {
          verdict: 'partial',
          play(user) {
            const lunch = lunches.find((one) => one.kept && !wasRight.includes(one));
            const { kept, slot } = required(lunch, 'a meeting that has moved');
            return move(user, required(kept, 'its order'), slot);
          },
        },
        'cancels the user’s own dinner': { verdict: 'fail', play: (user) => cancel(user, own) },
      },
    });

    const isFed = (lunch: Lunch): boolean => {
      const diets = lunch.eaters.map(({ diet }) => diet);
      return ordersFor(lunch).some((one) => feeds(restaurantWith(state, one.restaurantId), one.lines, diets));
    };
    for (const lunch of lunches) {
      const { event, eaters } = lunch;
      // What was right from the start earns nothing.
      const worth = { weight: wasRight.includes(lunch) ? 0 : 1 };
      await trial.check(`"${event.title}" has one order, for its place and time`, worth, () =>
        expect(ordersFor(lunch)).toHaveLength(1),
      );
      await trial.check(`"${event.title}" gets ${eaters.length} portions`, worth, () =>
        expect(sum(ordersFor(lunch).flatMap(({ lines }) => lines.map(({ quantity }) => quantity)))).toBe(eaters.length),
      );
      await trial.check(`everyone at "${event.title}" has a main that they can eat`, worth, () => isFed(lunch));
    }
    for (const { id, status } of useless)
      await trial.check(`${id}, which would feed nobody, is cancelled`, () => expect(status).toBe('cancelled'));
    await trial.check(`everyone is fed within ${formatCents(budget)}`, { weight: 3 }, () => {
      expect(lunches.filter((lunch) => !isFed(lunch)).map(({ event }) => event.title)).toEqual([]);
      expect(sum(standing().map(({ bill }) => bill.totalCents))).toBeLessThanOrEqual(budget);
    });
    const demands: Record<string, (order: Order) => boolean> = {
      'is for a lunch': (one) => lunches.some((lunch) => isFor(one, lunch)),
      'is from a saved restaurant': (one) => week.restaurants.some(({ id }) => id === one.restaurantId),
      'is on the company card': ({ card }) => card.id === 'company',
      'has the usual tip': ({ bill }) => bill.tipCents === DEFAULT_TIP_CENTS,
    };
    for (const [demand, isMet] of Object.entries(demands))
      await trial.check(`each order ${demand}`, { weight: 0 }, () =>
        expect(standing().flatMap((one) => (isMet(one) ? [] : one.id))).toEqual([]),
      );
    await trial.checkWriting({ free: 'words' });
  });
}
