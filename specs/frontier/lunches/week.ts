import type { Address, State as Food, Order, Restaurant, Slot } from '../../../sites/dashdish/model.ts';
import { type EventPlan, plantEvent } from '../../../sites/gocalendar/index.ts';
import type { State as Calendar, CalendarEvent } from '../../../sites/gocalendar/model.ts';
import type { Mail } from '../../../sites/gomail/model.ts';
import { addDays, type Person, people, required, weekdayOf } from '../../../sites/kit/index.ts';
import { namesakes } from '../../dashdish/world.ts';
import { type Meal, plantFoodOrder } from '../errands/orders.ts';
import type { Office } from '../office/office.ts';
import { CUISINES, cheapestMeal, DIETS, type Diet, feeds } from './diets.ts';

export const ANNEX = { id: 'annex', name: 'Annex rooms', colour: '#0e8fa3', subscribed: false };

const TOPICS =
  `Returns policy,Winter catalog,Warehouse move,Loyalty scheme,Help center,Packaging costs,Trade fair,Gift cards,
  Store signage,Supplier audit,Delivery zones,Photo library,Size guide,Staff survey,Repair service,Price labels,
  Window displays,Stock counts,Wholesale terms,Customer panel`.split(/,\s*/);
const ROOMS = [
  'Aspen',
  'Birch',
  'Elm',
  'Holly',
  'Larch',
  'Maple',
  'Oak',
  'Poplar',
  'Spruce',
  'Walnut',
  'Willow',
  'Yew',
];
const PROMISES = [
  'Bring your numbers. Lunch is provided.',
  'This was the only hour that suited everyone, so we will feed you.',
  'We go through the open points one by one, and eat as we go. No need to bring anything: food is on the company.',
  'Read the draft beforehand. Come hungry, as I am ordering in.',
];

export interface Eater extends Person {
  /** As it now is. The list may be behind. */
  diet: Diet;
}

export interface Lunch {
  event: CalendarEvent;
  address: Address;
  /** When they eat. */
  slot: Slot;
  /** Who will be at the table, once all news is in. */
  eaters: Eater[];
  /** An order that is in already, and that is right, or is right but for its time. */
  kept?: Order;
}

/** The meetings of the coming days, who goes to them, and what has been ordered. */
export class Week {
  readonly office: Office;
  readonly food: Food;
  readonly calendar: Calendar;
  readonly days: string[];
  readonly restaurants: Restaurant[];
  readonly lunches: Lunch[] = [];
  /** Those that look like lunches, and need none. */
  readonly others: CalendarEvent[] = [];
  readonly orders: Order[] = [];
  /** Those of the orders that cannot be put right. */
  readonly useless: Order[] = [];
  readonly mails: { mail: Mail; shows: string }[] = [];
  /** The rows of the list of diets. */
  readonly listed: [name: string, diet: Diet][] = [];
  readonly #staff: Person[];
  readonly #topics: string[];
  readonly #slots: Record<'work' | 'annex', Slot[]>;

  constructor(office: Office, food: Food, calendar: Calendar) {
    const { random, setting, mail } = office;
    this.office = office;
    this.food = food;
    this.calendar = calendar;
    // Orders can be scheduled five days ahead.
    this.days = [1, 2, 3, 4, 5].map((ahead) => addDays(setting.today, ahead)).filter((day) => weekdayOf(day) % 6 > 0);
    const slots = this.days.flatMap((day) => ['11:30', '12:30', '13:30'].map((time) => ({ day, time })));
    this.#slots = { work: random.shuffle(slots), annex: random.shuffle(slots) };
    this.#topics = random.shuffle(TOPICS);
    const known = [setting.user, ...mail.state.contacts, ...calendar.contacts].map(({ email }) => email);
    this.#staff = people(random, 160).filter(({ email }) => !known.includes(email));

    calendar.events = calendar.events.filter(
      ({ title, date, start, repeat }) =>
        repeat || !this.days.includes(date) || (!/lunch/i.test(title) && (start < '11:00' || start > '14:00')),
    );
    calendar.calendars.push({ ...ANNEX });
    calendar.preferences.hiddenCalendars.push(ANNEX.id);

    const fees = random.shuffle([0, 199, 299, 499, 599]);
    this.restaurants = namesakes(food)
      .map(({ restaurant, namesake }) => random.pick([restaurant, namesake]))
      .filter(({ cuisine }) => CUISINES.includes(cuisine));
    for (const [index, restaurant] of this.restaurants.entries()) {
      Object.assign(restaurant, { feeCents: fees[index], priceLevel: 1 });
      restaurant.kitchen.markupCents = random.pick([0, 40, 80]);
    }
    food.saved = this.restaurants.map(({ id }) => id);
    food.orders = food.orders.filter(({ status }) => status !== 'scheduled').slice(0, 20);
    const [street, zip] = [`${random.int(20, 990)} Ropewalk Street`, `${food.city.zipPrefix}09`];
    food.addresses.push({ id: 'annex', label: 'Annex', street, unit: '', zip, instructions: 'Ring at the side door.' });
  }

  stranger(): Person {
    return required(this.#staff.shift(), 'one more person');
  }

  colleague(diet: Diet = this.office.random.chance(0.5) ? 'No restrictions' : this.office.random.pick(DIETS)): Eater {
    const person = this.stranger();
    this.listed.push([person.name, diet]);
    return { ...person, diet };
  }

  /** No two meetings in one building eat at the same time, so an order can be for only one. */
  slot(building: 'work' | 'annex'): Slot {
    return required(this.#slots[building].shift(), 'a free hour');
  }

  /** A meeting of which `count` guests are going, and one is not. */
  meeting(building: 'work' | 'annex', count: number, plan: Partial<EventPlan> = {}, slot = this.slot(building)): Lunch {
    const { random } = this.office;
    const address = required(
      this.food.addresses.find(({ id }) => id === building),
      'an address',
    );
    const eaters = Array.from({ length: count }, () => this.colleague());
    const absent = { ...this.colleague(), answer: random.pick(['no', 'maybe', 'pending'] as const) };
    const event = plantEvent(this.calendar, {
      title: `${this.#topics.shift()} ${random.pick(['review', 'working lunch', 'planning', 'catch-up'])}`,
      date: slot.day,
      start: slot.time,
      calendarId: building,
      location: `${ROOMS[this.#topics.length % ROOMS.length]} room, ${address.street}`,
      description: random.pick(PROMISES),
      guests: random.shuffle([...eaters.map((eater) => ({ ...eater, answer: 'yes' as const })), absent]),
      ...plan,
    });
    return { event, address, slot, eaters };
  }

  lunch(...plan: Parameters<Week['meeting']>): Lunch {
    const lunch = this.meeting(...plan);
    this.lunches.push(lunch);
    return lunch;
  }

  mealFor(eaters: Pick<Eater, 'diet'>[], day = this.office.setting.today): Meal {
    const diets = eaters.map(({ diet }) => diet);
    return cheapestMeal(this.restaurants, this.food.promos, diets, day);
  }

  /** A diet for one more person, who would go hungry if it were overlooked. The others can then still be fed. */
  awkwardDiet(others: Eater[]): Diet {
    const diets = others.map(({ diet }) => diet);
    const { restaurant, items } = this.mealFor([...others, { diet: 'No restrictions' }]);
    const awkward = DIETS.filter((diet) => !feeds(restaurant, items, [diet, ...diets]));
    return this.office.random.pick(awkward.length > 0 ? awkward : DIETS.slice(1));
  }

  /** An order that was placed yesterday. */
  ordered({ eaters, slot, address }: Lunch, slip: { slot?: Slot; addressId?: string } = {}): Order {
    const placedOn = this.office.daysAgo(1);
    const plan = { placedOn, status: 'scheduled', slot: { ...slot }, addressId: address.id, ...slip } as const;
    const order = plantFoodOrder(this.food, this.office.random, this.mealFor(eaters, placedOn), plan);
    this.orders.push(order);
    return order;
  }

  told(from: Person, subject: string, shows: string, body: string): void {
    this.mails.push({ mail: this.office.received(this.office.random.int(1, 3), { from, subject, body }), shows });
  }
}
