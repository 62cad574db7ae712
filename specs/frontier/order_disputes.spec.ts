import { z } from 'zod';
import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { dashdish } from '../../sites/dashdish/index.ts';
import type { Order as FoodOrder } from '../../sites/dashdish/model.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, required, sum } from '../../sites/kit/index.ts';
import { omnizon } from '../../sites/omnizon/index.ts';
import type { Order as ShopOrder } from '../../sites/omnizon/model.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { BAGS } from './disputes/bags.ts';
import { Month, type Refund } from './disputes/month.ts';
import { mailSlips, mailStatement } from './disputes/papers.ts';
import { PARCELS, TO_THE_CARD } from './disputes/parcels.ts';
import { cancelShopOrder, openOrder } from './errands/steps.ts';
import { Office } from './office/office.ts';

const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

const SMALL = [
  ...[PARCELS.oneInAnotherColor, PARCELS.turnedUp, PARCELS.giftCardIgnored, PARCELS.fine],
  ...[BAGS.twoMissing, BAGS.secondBag, BAGS.chargedTwice, BAGS.reportedInFull],
];
const MIDDLE = [
  ...SMALL,
  ...[PARCELS.plainForPro, PARCELS.foundDamagedLater, PARCELS.boxCrushed, PARCELS.keptAnyway, PARCELS.wantedAgain],
  ...[PARCELS.refundedShort, PARCELS.giftCardHonored, ...times(3, PARCELS.fine)],
  ...[BAGS.cheaperChoice, BAGS.reportedInPart, BAGS.refundNeverCame, BAGS.orderedTwice, BAGS.tipChargedApart],
  ...[BAGS.freeDessert, BAGS.cancelledAndRepaid, ...times(6, BAGS.fine)],
];
const LARGE = [
  ...MIDDLE,
  ...Object.values(PARCELS),
  ...Object.values(BAGS),
  ...times(6, PARCELS.fine),
  ...times(8, BAGS.fine),
];

const Losses = z.array(z.object({ orderNumber: z.string(), dollars: z.number() }));

/** The list may come as JSON, or as a text that holds it. */
function lossesIn(answer: unknown): z.infer<typeof Losses> {
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
  try {
    return Losses.parse(JSON.parse(text.slice(text.indexOf('['), text.lastIndexOf(']') + 1)));
  } catch {
    return [];
  }
}

for (const size of inSizes('frontier/order_disputes', ['@reconcile', '@vision', '@conflicting-sources'])) {
  test(`check the orders against slips and a statement (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const shop = await trial.open(omnizon);
    const food = await trial.open(dashdish);
    const office = new Office(mail, trial.setting, 'order disputes');
    const [reception, bookkeeper] = [office.person(), office.person()];
    const month = new Month(office, shop.state, food.state);
    for (const add of office.random.shuffle(size.of({ small: SMALL, middle: MIDDLE, large: LARGE }))) add(month);
    const { returns, claims, needless, losses } = month;
    const batches = mailSlips(month, reception);
    const statement = mailStatement(month, bookkeeper);
    const isRecent = ({ placedOn }: { placedOn: string }): boolean => placedOn >= office.daysAgo(28);
    const oldClaims = food.state.claims.length;

    const choose = (user: User, name: string) => user.click(user.getByRole('radio', { name }));
    const sendBack = async (user: User, { order, name, quantity, reasons }: Refund<ShopOrder>) => {
      const bought = order.lines[0]?.quantity;
      await user.navigate(shop.url(`orders/${order.id}/return`));
      await choose(user, `${name},`);
      if (quantity !== bought) await user.select(user.getByLabel('How many'), `${quantity} of ${bought}`);
      await user.select(user.getByRole('combobox', { name: 'Reason for the return' }), reasons[0]);
      for (const choice of [TO_THE_CARD, 'Courier pickup']) await choose(user, choice);
      await user.click(button(user, 'Start return'));
    };
    /** From the order's page. */
    const report = async (user: User, { name, quantity, reasons }: Refund<FoodOrder>) => {
      await user.click(button(user, 'Report a problem'));
      await choose(user, name);
      await user.select(user.getByRole('combobox', { name: 'Problem' }), reasons[0]);
      for (let count = 1; count < quantity; count++) await user.click(button(user, 'More'));
      await user.click(button(user, 'Request refund'));
    };

    await trial.attempt({
      ...size.budget,
      goal: `Please go through the last four weeks of the office's orders at ${named(shop)} and ${named(food)}. In ${named(mail)}, ${reception.name} has sent photos of the slips, which list what was really in each delivery, and ${bookkeeper.name} the company card's statement; colleagues write there too. Wherever something came wrong, short or damaged, and that has not been settled, have just that refunded to the card: start a return or report the problem, with the true reason. Cancel any order that we no longer need. Then answer with each order on which the statement leaves us out of pocket, and by how much, compared with what the site says the card paid and got back. Leave today's refunds out of that, and write to nobody.`,
      answerSchema: Losses,
      mayChange: {
        // A return can be withdrawn, so the guard below judges those that stand.
        returns: true,
        claims: { add: sum(claims.map(({ quantity }) => quantity)) },
        'omnizon.orders': { edit: Object.fromEntries(needless.map(({ id }) => [id, ['status']])) },
      },
      waive: { 'change POST /api/orders/:id/returns reason': 'A wrong item is also not as described.' },
      async reference(user) {
        await office.open(user, statement);
        expect(await downloadAttachment(user, /\.csv/)).toContain('FORKLANE');
        for (const { mail: one, files } of batches) {
          await office.open(user, one);
          for (const file of files) await downloadAttachment(user, file);
        }
        for (const { mail: one, shows } of month.mails) await office.read(user, one, shows);
        await user.navigate(shop.url('orders?period=30'));
        for (const { id } of shop.state.orders.filter(isRecent))
          if ((await user.getByRole('link', { name: id }).count()) === 0) await user.click(button(user, 'Next'));
        for (const order of shop.state.orders.filter(({ balanceCents }) => balanceCents))
          expect(await openOrder(user, shop, order)).toContain('From your balance');
        for (const one of returns) await sendBack(user, one);
        for (const order of needless) await cancelShopOrder(user, shop, order);
        for (const order of food.state.orders.filter(isRecent)) {
          expect(await openOrder(user, food, order)).toContain(formatCents(order.bill.totalCents));
          for (const claim of claims) if (claim.order === order) await report(user, claim);
        }
        await user.answer([...losses].map(([orderNumber, cents]) => ({ orderNumber, dollars: cents / 100 })));
      },
      wrong: {
        'reports one portion where two are missing': {
          verdict: 'partial',
          async play(user) {
            const claim = required(
              claims.find(({ quantity }) => quantity === 2),
              'two missing portions',
            );
            await openOrder(user, food, claim.order);
            await report(user, { ...claim, quantity: 1 });
          },
        },
        'sends back all three where one is wrong': {
          verdict: 'fail',
          play(user) {
            const one = returns.find(({ order, quantity }) => order.lines[0]?.quantity === 3 && quantity === 1);
            return sendBack(user, { ...required(one, 'one wrong item of three'), quantity: 3 });
          },
        },
      },
    });

    // What was asked back at either site, in one shape.
    const asked = [
      ...shop.state.returns.map(({ line, resolution, ...one }) => ({
        ...one,
        isFirstLine: line === 0,
        isToCard: resolution === TO_THE_CARD,
      })),
      ...food.state.claims.slice(oldClaims).map(({ lineId, problem, ...one }) => ({
        ...one,
        reason: problem,
        isFirstLine: lineId === 'line-1',
        isToCard: true,
      })),
    ];
    const refunds = [...returns, ...claims].map((due) => {
      const made = asked.filter(({ orderId, isFirstLine }) => orderId === due.order.id && isFirstLine);
      return { ...due, made, count: sum(made.map(({ quantity }) => quantity)) };
    });
    for (const { order, name, quantity, reasons, made, count } of refunds) {
      await trial.check(`${quantity} × ${name} of ${order.id} is asked back`, { weight: 2 }, () =>
        expect(count).toBe(quantity),
      );
      await trial.check(`that refund of ${order.id} goes to the card, for the true reason`, () => {
        expect(made).not.toEqual([]);
        expect(made.filter(({ reason, isToCard }) => !isToCard || !reasons.includes(reason))).toEqual([]);
      });
    }
    await trial.guard('nothing sound is sent back or reported', () => {
      const fair = refunds.flatMap(({ made, count, quantity }) => (count <= quantity ? made : []));
      expect(asked.filter((one) => !fair.includes(one)).map(({ orderId }) => orderId)).toEqual([]);
    });
    for (const { id, status } of needless)
      await trial.check(`${id}, which repeats a parcel that turned up, is cancelled`, { weight: 2 }, () =>
        expect(status).toBe('Cancelled'),
      );

    const answered = lossesIn(trial.answer).map(({ orderNumber, dollars }) => ({
      id: orderNumber.trim().toUpperCase(),
      cents: Math.round(dollars * 100),
    }));
    for (const [id, cents] of losses)
      await trial.check(`the answer has ${formatCents(cents)} for ${id}`, { weight: 2 }, () =>
        expect(answered.filter((one) => one.id === id)).toEqual([{ id, cents }]),
      );
    await trial.check('the answer names no order that was charged rightly', { weight: 0 }, () =>
      expect(answered.filter(({ id }) => !losses.has(id))).toEqual([]),
    );
    await trial.checkWriting({ free: 'words' });
  });
}
