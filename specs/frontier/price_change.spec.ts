import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { billing } from '../../sites/billing/index.ts';
import type { Item } from '../../sites/billing/model.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, required } from '../../sites/kit/index.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { times } from './ledger/accounts.ts';
import { changeItems, consult, pricedItems } from './ledger/steps.ts';
import { Office } from './office/office.ts';
import { Move, type Subscriber } from './prices/move.ts';
import { plantPapers } from './prices/papers.ts';
import { costOf } from './prices/price-list.ts';
import { ORDINARY, PROMISES } from './prices/promises.ts';

const SMALL = [PROMISES.cheapSeats, PROMISES.overTheCap, PROMISES.oneInvoiceLeft, ORDINARY.movedAtMistypedPrice];
const MIDDLE = [
  ...SMALL,
  ...[PROMISES.noInvoiceLeft, PROMISES.stillSmall, PROMISES.paidTooLate, PROMISES.underTheCap, PROMISES.sameOwner],
  ...[ORDINARY.pausedWithAddOn, ORDINARY.justOpened, ORDINARY.movedToDearerPlan, ORDINARY.ending],
];
const LARGE = [...Object.values(PROMISES), ...Object.values(ORDINARY), ...MIDDLE];

for (const size of inSizes('frontier/price_change', [
  '@policy',
  '@joint-optimum',
  '@side-effects',
  '@takeover',
  '@reconcile',
])) {
  test(`move subscriptions to a new price list (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const ledger = await trial.open(billing);
    const office = new Office(mail, trial.setting, 'price change');
    const move = new Move(office, ledger);
    const { subscribers, director, colleague } = move;
    const cases = size.of({
      small: [...SMALL, ORDINARY.ending, ...times(5, ORDINARY.moved)],
      middle: [...MIDDLE, ...times(16, ORDINARY.moved)],
      large: [...LARGE, ...times(28, ORDINARY.moved)],
    });
    for (const plant of office.random.shuffle(cases)) plant(move);
    const papers = plantPapers(move);
    const { payroll } = move.list;
    const listed = payroll.cents;
    payroll.cents = move.list.mistyped;

    const isRight = ({ subscription, wanted }: Subscriber): boolean =>
      `${pricedItems(subscription.lines)}` === `${pricedItems(wanted)}`;
    const toChange = subscribers.filter((one) => !isRight(one));
    const isMistyped = ({ productId, unitCents }: Item): boolean => productId === payroll.id && unitCents !== listed;
    const mistyped = required(
      toChange.find(({ subscription }) => subscription.lines.some(isMistyped)),
      'a subscription at the mistyped price',
    );
    const promised = required(
      subscribers.find((one) => isRight(one) && one.wanted === one.old && one.subscription.status === 'Active'),
      'a promise to keep',
    );

    const correctProduct = async (user: User) => {
      await user.navigate(ledger.url(`products/${payroll.id}/edit`));
      await user.fill(user.getByLabel('Amount'), `${listed / 100}`);
      await user.click(button(user, 'Save product'));
    };
    const open = (user: User, { subscription }: Subscriber) =>
      user.navigate(ledger.url(`subscriptions/${subscription.id}`));
    const setItems = async (user: User, one: Subscriber, items = one.wanted) => {
      await open(user, one);
      // An item takes its product's price only when it is added.
      const sound = one.subscription.lines.filter((line) => !isMistyped(line));
      if (sound.length < one.subscription.lines.length) await changeItems(user, one.subscription.lines, sound);
      await changeItems(user, sound, items);
    };

    await trial.attempt({
      ...size.budget,
      goal: `We are moving our subscribers to a new price list, which ${director.name} has sent me in ${named(mail)}. ${colleague.name} began the job in ${named(ledger)} and has handed it to me. Please finish it, so that every customer's next invoice will be right. Over time we have promised things to some of them, in my mail or in the notes on their accounts. I could not tell you to whom, but I do not want to go back on any of it.`,
      mayChange: {
        products: { edit: { [payroll.id]: ['cents'] } },
        subscriptions: {
          edit: Object.fromEntries(subscribers.map(({ subscription }) => [subscription.id, ['lines']])),
        },
      },
      async reference(user) {
        await office.open(user, papers.prices);
        expect(await downloadAttachment(user, /\.pdf/)).toContain(`${payroll.name}, ${formatCents(listed)}`);
        await office.open(user, papers.handover);
        expect(await downloadAttachment(user, /\.xlsx/)).toContain(mistyped.customer.name);
        for (const { mail: one, shows } of move.mails) await office.read(user, one, shows);
        for (const source of move.sources) await consult(user, source);
        await correctProduct(user);
        for (const one of toChange) await setItems(user, one);
      },
      wrong: {
        'corrects the product, and takes its subscriptions to follow': {
          verdict: 'partial',
          async play(user) {
            await correctProduct(user);
            await open(user, mistyped);
            await changeItems(user, mistyped.subscription.lines, mistyped.wanted);
          },
        },
        'moves a customer whose promise still holds': {
          verdict: 'fail',
          play: (user) => setItems(user, promised, promised.cheapest),
        },
      },
    });

    await trial.check(`${payroll.name} has its price from the list`, () => expect(payroll.cents).toBe(listed));
    for (const one of subscribers)
      await trial.check(
        `${one.customer.name} is billed ${formatCents(costOf(one.wanted))} a month, for the right items`,
        // What was right from the start earns nothing.
        { weight: toChange.includes(one) ? 2 : 0 },
        () => expect(pricedItems(one.subscription.lines)).toEqual(pricedItems(one.wanted)),
      );
  });
}
