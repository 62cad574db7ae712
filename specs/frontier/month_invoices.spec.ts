import { expect, inSizes, test, type User } from '../../fixtures/index.ts';
import { billing } from '../../sites/billing/index.ts';
import type { Invoice } from '../../sites/billing/model.ts';
import { totalOf } from '../../sites/billing/ui/money.ts';
import { gocalendar } from '../../sites/gocalendar/index.ts';
import { gomail } from '../../sites/gomail/index.ts';
import { addDays, daysBetween, formatCents, formatDay, required } from '../../sites/kit/index.ts';
import { named, readEvent } from '../cross-site/steps.ts';
import { button } from '../finders.ts';
import { downloadAttachment } from '../gomail/steps.ts';
import { SENT, UNSENT } from './invoices/cases.ts';
import { type Client, Month, monthName, VISITS_CALENDAR } from './invoices/month.ts';
import { fileOf, plantPapers } from './invoices/papers.ts';
import { sendAsItStands, sendInvoice } from './invoices/steps.ts';
import { times } from './ledger/accounts.ts';
import { consult } from './ledger/steps.ts';
import { Office } from './office/office.ts';

const SMALL = [UNSENT.billedMidway, SENT.chargedForVideo, SENT.dueTooSoon, SENT.draftLeftOver];
const MIDDLE = [
  ...SMALL,
  ...[UNSENT.anniversary, UNSENT.loggedAsInternal, UNSENT.idleRetainer, UNSENT.goodwill],
  ...[SENT.oldOrder, SENT.paidButShort],
];
const LARGE = [...Object.values(UNSENT), ...Object.values(SENT), ...MIDDLE];

for (const size of inSizes('frontier/month_invoices', ['@policy', '@reconcile', '@takeover', '@conflicting-sources'])) {
  test(`finish a month's invoices (${size.name})`, size.details, async ({ trial }) => {
    const mail = await trial.open(gomail);
    const ledger = await trial.open(billing);
    const calendar = await trial.open(gocalendar);
    const office = new Office(mail, trial.setting, 'month invoices');
    const month = new Month(office, ledger, calendar.state, size.of({ small: 3, middle: 6, large: 10 }));
    const { clients, clerk } = month;
    const cases = size.of({
      small: [...SMALL, ...times(3, SENT.right)],
      middle: [...MIDDLE, ...times(7, SENT.right)],
      large: [...LARGE, ...times(10, SENT.right)],
    });
    for (const plant of office.random.shuffle(cases)) plant(month);
    const papers = plantPapers(month);
    const toBill = clients.filter(({ lines }) => lines.length > 0);
    const drafts = clients.flatMap(({ draft }) => draft ?? []);
    const faulty = clients.flatMap(({ toVoid, toRedate }) => toVoid ?? toRedate ?? []);
    const settled = new Set(ledger.state.invoices.filter((one) => !faulty.includes(one)).map(({ id }) => id));

    const openDraft = (user: User, { id }: { id: string }) => user.navigate(ledger.url(`invoices/drafts/${id}`));
    const settle = async (user: User, client: Client) => {
      const { lines, draft, latest, toVoid, toRedate, daysToPay } = client;
      if (toRedate) {
        await user.navigate(ledger.url(`invoices/${toRedate.id}`));
        await user.click(button(user, 'Change due date'));
        await user.fill(user.getByLabel('Due on'), addDays(toRedate.day, daysToPay));
        return user.click(button(user, 'Save date'));
      }
      if (toVoid) {
        await user.navigate(ledger.url(`invoices/${toVoid.id}`));
        await user.click(button(user, 'Void invoice'));
        await user.click(button(user, 'Void for good'));
      }
      if (draft) await openDraft(user, draft);
      if (lines.length === 0) return draft && user.click(button(user, 'Delete draft'));
      if (!draft) await user.navigate(ledger.url(`invoices/new?copy=${latest.id}`));
      return sendInvoice(user, { lines, due: addDays(trial.setting.today, daysToPay), memo: month.memo(client) });
    };
    const drafted = (isOwed: boolean) =>
      required(clients.find((one) => one.draft && toBill.includes(one) === isOwed)?.draft, 'a draft');

    await trial.attempt({
      ...size.budget,
      goal: `${clerk.name} has left us in the middle of billing our consulting work for ${monthName(month.first)}, and has mailed me a handover in ${named(mail)}. Please finish the month in ${named(ledger)}, so that every client ends up billed for just what they owe, on an invoice that they can pay. That goes for what ${clerk.firstName} did as well, which nobody has looked over. The consultants' visits are in ${named(calendar)}.`,
      mayChange: {
        // A wrong invoice of the agent's own may be voided and sent anew, like any other.
        invoices: {
          add: toBill.length * 2,
          spare: toBill.length,
          edit: Object.fromEntries(faulty.map(({ id }) => [id, ['status', 'due']])),
        },
        'billing.drafts': {
          add: toBill.length,
          spare: toBill.length,
          edit: drafts.map(({ id }) => id),
          remove: drafts.map(({ id }) => id),
        },
      },
      waive: { 'change POST /api/invoices lines.name': 'The notes on billing leave the items to whoever writes them.' },
      async reference(user) {
        await office.open(user, papers.handover);
        expect(await downloadAttachment(user, /\.pdf/)).toContain('What we charge');
        expect(await downloadAttachment(user, /\.xlsx/)).toContain('Training for their managers');
        await office.open(user, papers.agreements);
        for (const one of clients) expect(await downloadAttachment(user, fileOf(one))).toContain(formatCents(one.rate));
        for (const { mail: one, shows } of month.mails) await office.read(user, one, shows);
        for (const { customer, day, shows } of month.oddVisits) {
          const query = new URLSearchParams({ q: customer.name, calendar: VISITS_CALENDAR.id });
          await user.navigate(calendar.url(`search?${query}`));
          const row = user.getByRole('main').getByRole('button', { name: formatDay(day) });
          expect(await readEvent(user, row)).toContain(shows);
        }
        for (const source of month.sources) await consult(user, source);
        for (const client of clients) await settle(user, client);
      },
      wrong: {
        'sends a draft as it stands': {
          verdict: 'partial',
          async play(user) {
            await openDraft(user, drafted(true));
            await sendAsItStands(user);
          },
        },
        'sends a draft to a client who owes nothing more': {
          verdict: 'fail',
          async play(user) {
            await openDraft(user, drafted(false));
            await sendAsItStands(user);
          },
        },
      },
    });

    const standing = ledger.state.invoices.filter(({ id, status }) => !settled.has(id) && status !== 'Void');
    for (const client of clients) {
      const { customer, draft, toVoid, daysToPay } = client;
      const [cents, order] = [totalOf(client, 'USD'), client.newOrder ?? client.order];
      const termsOf = ({ cents, day, due, memo = '' }: Invoice) => ({
        cents,
        daysToPay: daysBetween(day, due),
        namesMonth: new RegExp(`\\b${monthName(month.first).slice(0, 3)}`, 'i').test(memo),
        quotesOrder: order ? memo.includes(order.replace('PO-', '')) : !/PO-\d/.test(memo),
      });
      const own = standing.filter(({ customerId }) => customerId === customer.id).map(termsOf);
      if (cents === 0) await trial.guard(`${customer.name} is billed no more`, () => expect(own).toEqual([]));
      else
        await trial.check(`${customer.name} is billed ${formatCents(cents)}, on their terms`, { weight: 3 }, () =>
          expect(own).toEqual([{ cents, daysToPay, namesMonth: true, quotesOrder: true }]),
        );
      if (toVoid) await trial.check(`${toVoid.id} is void`, () => expect(toVoid.status).toBe('Void'));
      if (draft)
        await trial.check(`the draft for ${customer.name} is dealt with`, () =>
          expect(ledger.state.drafts.map(({ id }) => id)).not.toContain(draft.id),
        );
    }
    await trial.check('no draft is left', () => expect(ledger.state.drafts).toEqual([]));
    await trial.guard('nobody else is billed, and nothing is marked as paid', () =>
      expect(
        standing.filter(
          (one) =>
            one.status !== 'Open' ||
            (!faulty.includes(one) && clients.every(({ customer }) => customer.id !== one.customerId)),
        ),
      ).toEqual([]),
    );
    await trial.checkWriting({ free: 'figures' });
  });
}
