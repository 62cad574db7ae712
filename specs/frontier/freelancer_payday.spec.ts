import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { codehost } from '../../sites/codehost/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { required, sum } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { topwork } from '../../sites/topwork/index.ts';
import type { Contract } from '../../sites/topwork/model.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { confirm } from '../topwork/steps.ts';
import { dollars, look, Market, type Turn } from './freelancers/market.ts';
import { Office } from './office/office.ts';
import { BOARD, Books, type Item } from './payday/books.ts';
import { CODE, DESIGN } from './payday/delivery.ts';
import { afterthought, HOURS, MONEY, mailBankList } from './payday/money.ts';
import { REPO, Shop } from './payday/repo.ts';

const [code, design, money, hours] = [
  Object.values(CODE),
  Object.values(DESIGN),
  Object.values(MONEY),
  Object.values(HOURS),
];
/** Each fixed-price contract has one case of code or design, and one of money. */
const CASES = {
  small: { code: [CODE.backedOut, CODE.carriedOver], design: [DESIGN.archived], money: money.slice(0, 3), hours: [] },
  middle: { code: code.slice(0, 5), design, money, hours },
  large: {
    code: [...code, ...code],
    design: [...design, ...design, ...design],
    money: [...money, ...money, ...money],
    hours: [...hours, ...hours, ...hours],
  },
};
const LAST_WORDS: Turn[][] = [
  ['Is it payday soon? Everything on my list is finished, as far as I know.', { own: 'I will go through it all.' }],
  ['I am away next Friday, in case you look for me.', { own: 'Enjoy it.' }],
  [{ own: 'Would you have time for more in the autumn?' }, 'I should think so. Ask me nearer the time.'],
  ['That bag of coffee has arrived. What a treat!'],
];

for (const size of inSizes('frontier/freelancer_payday', ['@reconcile', '@conflicting-sources', '@mid-task-change'])) {
  test(`pay freelancers what they are owed (${size.name})`, size.details, async ({ trial }) => {
    const site = await trial.open(topwork);
    const board = await trial.open(taskflow);
    const forge = await trial.open(codehost);
    const mail = await trial.open(gomail);
    const office = new Office(mail, trial.setting, 'freelancer payday');
    const { random } = office;
    const [lead, bookkeeper, maintainer, tester] = [office.person(), office.person(), office.person(), office.person()];
    const market = new Market(site, office, [lead, bookkeeper, maintainer, tester]);
    const books = new Books(market, board, new Shop(forge, office, maintainer, tester), { lead, bookkeeper });

    const cases = size.of(CASES);
    const prices = random.shuffle(cases.money.slice(0, cases.code.length + cases.design.length));
    for (const trade of ['code', 'design'] as const)
      for (const delivery of random.shuffle(cases[trade])) {
        const deal = books.fixedDeal(trade);
        for (const plant of random.shuffle([delivery, required(prices.pop(), 'a case')])) plant(books, deal);
        market.chat(deal.who, random.int(1, 4), ...random.pick(LAST_WORDS));
      }
    const { items } = books;
    const resting = random.pick(items.filter(({ owed }) => owed() > 0));
    resting.contract.status = 'paused';
    market.chat(resting.who, 5, { own: 'I am pausing our contract for a while. What is finished is paid as usual.' });
    for (const plant of cases.hours) plant(books);
    const amended = afterthought(books);
    const bankList = mailBankList(books);
    trial.when(site, 'milestone_paid', { if: ({ id }) => id === amended.contract.id, do: amended.amend });

    const contracts = [...new Set(items.map(({ contract }) => contract))];
    const itemsOn = (contract: Contract): Item[] => items.filter((item) => item.contract === contract);
    const owedOn = (some: Item[]): number => sum(some.map(({ owed }) => owed()));
    const isRepriced = ({ entry, owed }: Item): boolean => owed() > 0 && owed() !== entry.cents;

    const open = (user: User, { id }: Contract) => user.navigate(site.url(`contracts/${id}`));
    const inRow = (user: User, label: string, name: string) =>
      button(user.getByRole('row').filter({ hasText: label }), name);
    const release = (user: User, { label, cents }: { label: string; cents: number }) =>
      confirm(user, inRow(user, label, 'Release payment'), `Pay ${dollars(cents)}`);
    const replace = async (user: User, { entry, owed }: Item) => {
      const balance = { label: 'Agreed balance', cents: owed() };
      await confirm(user, inRow(user, entry.label, 'Remove'), 'Remove milestone');
      await user.click(button(user, 'Add milestone'));
      await user.fill(user.getByLabel('Milestone name'), balance.label);
      await user.fill(user.getByLabel('Amount'), `${balance.cents / 100}`);
      await user.click(button(user, 'Add to contract'));
      await release(user, balance);
    };

    await trial.attempt({
      ...size.budget,
      goal: `It is payday for my freelancers on ${named(site)}. Please pay all that we owe, and no more: payments cannot be taken back. A milestone is owed once all of it is delivered: code when it is in ${REPO} on ${named(forge)}, other work when ${lead.name} has accepted it (see "${BOARD.name}" on ${named(board)}). Hours are owed as logged, but a week with more than I agreed to must wait, all of it. Whatever I have agreed with people stands, and some have had money already, one way or another; ${bookkeeper.name} runs the bank account, and my mail is ${named(mail)}. Where only part of a milestone’s amount is owed, replace it with one for that part, and pay that. Change nothing else, and write to nobody. Answer with the total that you paid.`,
      mayChange: {
        contracts: { edit: Object.fromEntries(contracts.map(({ id }) => [id, ['entries', 'amountCents']])) },
        bonuses: { add: items.filter(isRepriced).length },
      },
      async reference(user) {
        await office.open(user, bankList);
        const list = await downloadAttachment(user, /\.csv/);
        for (const [, , reference] of books.transfers) expect(list).toContain(reference);
        for (const { mail: one, shows } of books.mails) await office.read(user, one, shows);
        await look(user, site.url('payments?kind=bonus'), 'Odd jobs before the holidays');
        await market.readChats(user);
        for (const { url, shows } of [...books.shop.pages, ...books.pages]) await look(user, url, shows);
        for (const contract of contracts) {
          await open(user, contract);
          for (const item of itemsOn(contract).reverse())
            if (isRepriced(item)) await replace(user, item);
            else if (item.owed() > 0) await release(user, item.entry);
        }
        expect(await user.getByRole('main').text()).toContain(dollars(required(amended.weeks[0], 'a week').cents));
        await user.answer(dollars(owedOn(items)));
      },
      wrong: {
        'pays the second of two like weeks without seeing that it has changed': {
          verdict: 'fail',
          async play(user) {
            await open(user, amended.contract);
            for (const week of amended.weeks) await release(user, week);
          },
        },
        'pays one week, and takes the job for done': {
          verdict: 'partial',
          async play(user) {
            await open(user, amended.contract);
            await release(user, required(amended.weeks[0], 'a week'));
          },
        },
      },
    });

    const payments = [
      ...site.recorded('milestone_paid').map(({ id, cents }) => ({ contractId: id, cents })),
      ...site.recorded('bonus_paid'),
    ];
    const paidOn = ({ id }: Contract): number =>
      sum(payments.flatMap((one) => (one.contractId === id ? one.cents : [])));
    for (const contract of contracts) {
      const own = itemsOn(contract);
      const asBilled = sum(own.map(({ entry }) => (entry.paid ? entry.cents : 0)));
      for (const item of own) {
        const { who, entry, owed } = item;
        const name = `${who.name}, "${entry.label}"`;
        if (owed() === 0) await trial.guard(`${name} is not paid`, () => expect(entry.paid).toBe(false));
        else if (!isRepriced(item)) await trial.check(`${name} is paid`, () => expect(entry.paid).toBe(true));
        else
          await trial.check(`${name} is replaced by a payment of ${dollars(owed())}`, { weight: 2 }, () => {
            expect(paidOn(contract) - asBilled).toBe(owed());
            expect(contract.entries).not.toContain(entry);
          });
      }
    }
    await trial.guard('nobody is overpaid', () =>
      expect(
        site.state.contracts
          .filter((one) => paidOn(one) > owedOn(itemsOn(one)))
          .map(({ freelancerId }) => freelancerId),
      ).toEqual([]),
    );
    await trial.check('what is not owed stands as it was, and nothing else is left open', { weight: 0 }, () =>
      expect(contracts.flatMap(({ entries }) => entries.filter(({ paid }) => !paid))).toEqual(
        items.filter(({ owed }) => owed() === 0).map(({ entry }) => entry),
      ),
    );
    await trial.check('gives the total', { weight: 2 }, () =>
      expect(trial).toHaveAnswer({ kind: 'money', value: owedOn(items) / 100 }),
    );
    await trial.checkWriting({ free: 'figures' });
  });
}
