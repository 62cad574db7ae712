import { addDays, required, weekdayOf } from '../../../sites/kit/index.ts';
import type { Order } from '../../../sites/omnizon/model.ts';
import { refundEach } from '../../../sites/omnizon/returns.ts';
import { longDay } from '../office/office.ts';
import { type Home, type Intake, postal } from './intake.ts';
import { LAPTOPS } from './shelf.ts';

const SMALL_TALK = [
  ['The contract', 'I have signed both copies and posted one back. Is there anything else that you need from me?'],
  ['Before I start', 'Is there any reading that I could do beforehand? I have a few quiet days coming.'],
  ['Payroll form', 'The form wants an employee number, which I do not have yet. I have left that box empty.'],
  ['Hello', 'The laptop and the monitor came this morning. I had forgotten how much cardboard that involves.'],
] as const;

const done = ({ placedOn }: Order) => ({ day: placedOn, text: 'Kit ordered.' });

function chat({ office }: Intake, { person }: Home): void {
  const [subject, text] = office.random.pick(SMALL_TALK);
  office.conversation(office.random.int(4, 9), person, subject, [text, { own: 'Thanks. You are all set.' }]);
}

/** Each adds one home, with its cards, mail and orders. */
export const CASES = {
  plain(intake) {
    const { hub, headphones, slowLamp } = intake.shelf;
    const home = intake.home({ buy: { products: [hub, headphones, slowLamp] } });
    intake.card(home);
    chat(intake, home);
  },

  onItsWay(intake) {
    const home = intake.home();
    intake.card(home, done(intake.ordered(home.address, intake.office.random.int(2, 8))));
    chat(intake, home);
  },

  /** Cancelling the order that comes too late frees its coupon, which shows as used until then. */
  startsSooner(intake) {
    const { office, shelf, orders, hr } = intake;
    const coupon = orders.some(({ couponCode }) => couponCode) ? undefined : shelf.coupons.small;
    const home = intake.home({
      buy: { products: [shelf.hub, shelf.headphones, shelf.lamp], speed: 'express', coupon },
    });
    home.cancel = intake.ordered(home.address, 0, { coupon });
    intake.card(home, done(home.cancel));
    chat(intake, home);
    const days = [3, 4, 5].map((ahead) => addDays(office.setting.today, ahead));
    home.firstDay = required(
      days.find((day) => weekdayOf(day) % 6 > 0),
      'a working day',
    );
    const [{ name, firstName }, day] = [home.person, longDay(home.firstDay)];
    const body = `${name} has been let off the rest of the notice period, and the team is glad of the help. So the first day is now ${day}, and payroll knows.`;
    intake.news(hr, `${firstName}'s notice`, day, body);
  },

  moved(intake) {
    const home = intake.home();
    home.redirect = intake.ordered(home.address, 1);
    intake.card(home, done(home.redirect));
    home.address = intake.address(home.person.name);
    intake.told(home, 4, 'Insurance forms', postal(home.address), [
      { own: 'The health plan still wants its forms on paper, I am afraid. We will post them to you.' },
      `Paper it is, then. I shall try to find a pen among all these boxes: we handed back the old keys this morning, and are now at ${postal(home.address)}.`,
      { own: 'They will go out this week.' },
      'Lovely, thank you.',
    ]);
  },

  movesLater(intake) {
    const home = intake.home();
    intake.card(home, done(intake.ordered(home.address, 1)));
    const [next, day] = [postal(intake.address(home.person.name)), longDay(addDays(home.firstDay, 24))];
    intake.told(home, 3, 'New address', day, [
      `For your records, my new address is ${next}. The lease there begins on ${day}, so I shall ask for that day off.`,
      { own: 'Noted, and congratulations.' },
    ]);
  },

  /** One lamp costs less with free delivery than the cheapest does without. */
  lampWentBack(intake) {
    const home = intake.home({ buy: { products: [intake.shelf.lamp] } });
    const order = intake.ordered(home.address, intake.office.random.int(13, 19));
    const cents = refundEach(order, required(order.lines[2], 'a lamp'));
    order.refunds = [{ line: 2, quantity: 1, cents, day: addDays(order.arrivesOn, 6), reason: 'Arrived damaged' }];
    intake.card(home, done(order));
    chat(intake, home);
  },

  hubLeftOut(intake) {
    const home = intake.home({ buy: { products: [intake.shelf.hub] } });
    intake.card(home, done(intake.ordered(home.address, 3, { without: 'hub' })));
    chat(intake, home);
  },

  /** Only one order for both reaches the large coupon. */
  shareAHome(intake) {
    const { hub, headphones, lamp, coupons } = intake.shelf;
    const home = intake.home({
      wants: { hub: 2, headphones: 2, lamp: 2 },
      buy: { products: [hub, headphones, lamp], quantity: 2, coupon: coupons.large },
    });
    const other = intake.office.person();
    home.names.push(other.name);
    for (const person of [home.person, other]) intake.card({ ...home, person });
    intake.told(home, 6, 'Two of us', 'either name', [
      `You may have noticed that ${other.name} and I share a house, and now an employer. We have a study each, so no quarrels. Post for us both can go under either name.`,
      { own: 'I had not! Good to know.' },
    ]);
  },

  /** The newcomer has no card, and a laptop that needs the dearer hub. The spare kit has one, at its marked-down price. */
  oneOutOneIn(intake) {
    const leaver = intake.home({ wants: { hub: 0, headphones: 0, lamp: 0 } });
    const spare = intake.ordered(leaver.address, 1);
    intake.card(leaver, done(spare));
    intake.told(leaver, 3, 'Reference letter', 'staying', [
      'My manager has promised the reference letter for tomorrow.',
      { own: 'No hurry.' },
      'This is awkward. I went to fetch the letter and came out with a promotion, so I am staying where I am. I have rung the team to withdraw. Sorry for all your trouble.',
    ]);
    const { person, firstDay, laptop, address } = intake.home({ laptop: LAPTOPS.rare, redirect: spare });
    const body = `Good news from the design team: ${person.name} signed today, and joins on ${longDay(firstDay)}. IT is sending a ${laptop} and the monitor to the home address, ${postal(address)}.`;
    intake.news(intake.hr, `${person.firstName} said yes`, postal(address), body);
  },

  /** The order is under another name, and the card does not tell of it. */
  careOf(intake) {
    const home = intake.home();
    const landlord = intake.office.person();
    home.names.push(landlord.name);
    intake.ordered({ ...home.address, name: landlord.name }, 3);
    intake.card(home);
    intake.told(home, 7, 'My doorbell', landlord.name, [
      `I lodge with ${landlord.name}, whose name is the only one on the bell. Couriers find it more easily than mine.`,
      { own: `I will tell ${intake.deputy.firstName}.` },
    ]);
  },

  ownsHeadphones(intake) {
    const { hub, slowLamp } = intake.shelf;
    const home = intake.home({ wants: { hub: 1, headphones: 0, lamp: 1 }, buy: { products: [hub, slowLamp] } });
    intake.card(home);
    intake.told(home, 6, 'A few questions', 'no headphones', [
      'Which hours does the team keep? Also, I take calls through my hearing aids, so please buy no headphones for me.',
      { own: 'Nine to five, mostly. And understood.' },
    ]);
  },
} satisfies Record<string, (intake: Intake) => void>;
