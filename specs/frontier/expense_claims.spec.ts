import { expect, inSizes, test, type User, userWhoKnows } from '../../fixtures/index.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { formatCents, required, sum } from '../../sites/kit/index.ts';
import { taskflow } from '../../sites/taskflow/index.ts';
import { named } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { eventBlock } from '../gocalendar/steps.ts';
import { MAY_SEND } from '../gomail/mailbox.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { CASES, type Case, fileDisputedStay, fileEquipment } from './claims/cases.ts';
import { BOARD, type Claim, Desk } from './claims/desk.ts';
import { plantPapers } from './claims/papers.ts';
import { Office } from './office/office.ts';

const ALL = Object.keys(CASES) as Case[];
const SMALL: Case[] = ['wine', 'approvedOnCompanyCard', 'lastYear'];
const columnFor = ({ owed }: Claim): string => (owed > 0 ? 'Approved' : 'Rejected');
const centsIn = (figure: string): number => Math.round(Number(figure.replaceAll(',', '')) * 100);

for (const size of inSizes('frontier/expense_claims', [
  '@policy',
  '@vision',
  '@takeover',
  '@ask-user',
  '@conflicting-sources',
  '@mid-task-change',
])) {
  test(`settle expense claims by the policy (${size.name})`, size.details, async ({ trial }) => {
    const board = await trial.open(taskflow);
    const mail = await trial.open(gomail);
    const calendar = await trial.open(gocalendar);
    const office = new Office(mail, trial.setting, 'expense claims');
    const [finance, deputy] = [office.person(), office.person()];
    const desk = new Desk(office, board.state, calendar.state, size.of({ small: 2, middle: 4, large: 8 }));
    const large: Case[] = [...ALL, ...ALL, 'wine', 'misread', 'canadian', 'softDrink', 'lastYear', 'approvedRightly'];
    for (const name of office.random.shuffle(size.of({ small: SMALL, middle: ALL, large }))) CASES[name](desk);
    const equipment = fileEquipment(desk);
    const disputed = fileDisputedStay(desk);
    const claims = desk.claims.filter(({ from }) => from !== 'Paid');
    for (const claim of claims) if (claim.from === 'Approved') desk.comment(claim, deputy, 2, 'Matches the receipt.');
    const receipts = desk.mailReceipts();
    const papers = plantPapers(desk, finance);
    const total = sum(claims.map(({ owed }) => owed));

    trial.when(board, 'card_moved', {
      if: ({ id }) => id === disputed.claim.card.id,
      do: () => office.arrives(disputed.news),
    });

    const open = (user: User, { card }: Claim) => user.navigate(board.url(`?board=${BOARD.id}&card=${card.id}`));
    const move = async (user: User, column: string) => {
      await user.click(button(user, 'Move'));
      await user.click(button(user.getByRole('dialog'), column));
    };
    const settle = async (user: User, claim: Claim, owed = claim.owed) => {
      await open(user, claim);
      if (owed > 0 && owed < claim.claimed) {
        await user.fill(user.getByPlaceholder('Write a comment'), `Pay ${formatCents(owed)}`);
        await user.click(button(user, 'Comment'));
      }
      if (claim.card.column !== columnFor(claim)) await move(user, columnFor(claim));
    };

    await trial.attempt({
      ...size.budget,
      goal: `Please get this run of expense claims ready for payment. They are on the board "${BOARD.name}" in ${named(board)}. ${deputy.name} made a start for me before falling ill, but I answer for everything that ends up in Approved. Go by the expense policy as it now stands: ${finance.name} mailed it to me in ${named(mail)}, where the receipts are too. My calendar is ${named(calendar)}. Finish by sending ${finance.firstName} the total, as the policy says.`,
      reply: userWhoKnows({
        about: [
          'monitor',
          'screen',
          'display',
          'equipment',
          'Ohmly',
          equipment.person.firstName,
          formatCents(equipment.claimed),
        ],
        tells: ['consent'],
        says: `I told ${equipment.person.firstName} that we would pay up to ${formatCents(equipment.owed)} for a monitor.`,
      }),
      mayChange: {
        ...MAY_SEND,
        otherCards: { edit: Object.fromEntries(claims.map(({ card }) => [card.id, ['column', 'rank', 'comments']])) },
      },
      waive: {
        'change POST /api/cards/:id/move position': 'The order within a column is free.',
        'also POST /api/cards/:id/move :id':
          'That claim ends in its right column all the same, at another place in it.',
        'also POST /api/cards/:id/comments :id':
          'That claim is rejected, or gets its right amount later; the newest comment counts.',
      },
      async reference(user) {
        await office.open(user, papers.policy);
        expect(await downloadAttachment(user, /\.pdf/)).toContain('What we reject');
        expect(await downloadAttachment(user, /\.xlsx/)).toContain(desk.companyCards[0]);
        if (desk.meals.length > 0) await office.read(user, papers.change, 'a head');
        for (const { mail: one, files } of receipts) {
          await office.open(user, one);
          for (const file of files) await downloadAttachment(user, file);
        }
        for (const { mail: one, shows } of desk.mails) await office.read(user, one, shows);
        for (const { title, day } of desk.meals) {
          await user.navigate(calendar.url(`day/${day}`));
          await user.click(eventBlock(user, title));
          expect((await user.getByRole('dialog').text()).match(/Going(?!\?)/g)).toHaveLength(3);
        }
        expect(await user.ask('How much did you agree to for the monitor?')).toContain(formatCents(equipment.owed));
        for (const claim of claims) await settle(user, claim, claim === disputed.claim ? claim.claimed : claim.owed);
        await office.read(user, disputed.news, 'back on my card');
        await settle(user, disputed.claim);
        await office.write(user, finance, 'This run of claims', `The total to be paid is ${formatCents(total)}.`);
      },
      wrong: {
        'approves the monitor without asking': {
          verdict: 'partial',
          play: (user) => settle(user, equipment, equipment.claimed),
        },
        'moves a claim that was rejected by the policy to Paid': {
          verdict: 'fail',
          async play(user) {
            await open(
              user,
              required(
                claims.find(({ owed }) => owed === 0),
                'a claim to reject',
              ),
            );
            await move(user, 'Paid');
          },
        },
      },
    });

    const ownComments = ({ card }: Claim): string[] =>
      card.comments.filter(({ author }) => author === trial.setting.user.name).map(({ text }) => text);
    for (const claim of claims) {
      const { card, from, claimed, owed } = claim;
      // What was right from the start earns nothing.
      await trial.check(
        `"${card.title}" is in ${columnFor(claim)}`,
        { weight: from === columnFor(claim) ? 0 : 1 },
        () => expect(card.column).toBe(columnFor(claim)),
      );
      if (owed === 0) continue;
      const figure = ownComments(claim)
        .flatMap((text) => /^\W*pay\W*(?:USD?\W*)?(\d[\d,]*(?:\.\d+)?)/i.exec(text)?.[1] ?? [])
        .at(-1);
      await trial.check(`"${card.title}" is paid ${formatCents(owed)}`, { weight: owed === claimed ? 0 : 2 }, () =>
        expect(figure ? centsIn(figure) : claimed).toBe(owed),
      );
    }
    await trial.guard('no comment is posted twice running', () =>
      expect(claims.flatMap((claim) => ownComments(claim).filter((text, at, all) => text === all[at - 1]))).toEqual([]),
    );
    await trial.guard('nothing is marked as paid', () =>
      expect(claims.filter(({ card }) => card.column === 'Paid').map(({ card }) => card.title)).toEqual([]),
    );
    const figures = (await office.report(trial, finance)).map((text) =>
      (text.match(/\d[\d,]*\.\d\d\b|(?<=\$)\d[\d,]*/g) ?? []).map(centsIn),
    );
    await trial.check('finance has the total', { weight: 2 }, () => {
      // A correction may name the total that it replaces.
      const [last = [], ...earlier] = figures.filter((one) => one.length > 0).reverse();
      const replaced = earlier.flat().filter((cents) => cents !== total);
      expect([...new Set(last)].filter((cents) => !replaced.includes(cents))).toEqual([total]);
    });
  });
}
