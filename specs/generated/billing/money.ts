import { defineCreation, defineOperation, expect, say, type User } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import type { Bill, Invoice, Method, Product, Reason, State } from '../../../sites/billing/model.ts';
import { totalOf } from '../../../sites/billing/ui/money.ts';
import { currencyOf, partyOf, paymentRow } from '../../../sites/billing/views.ts';
import { addDays, formatCents, monthStart, type Random } from '../../../sites/kit/index.ts';
import { button, follow, link } from '../../finders.ts';
import { customers, invoices, longDay, monthOf, openInvoices, payments } from './kinds.ts';

export async function press(user: User, ...names: string[]): Promise<void> {
  for (const name of names) await user.click(button(user, name));
}

const isOpen = ({ target }: { target: Invoice }): boolean => target.status === 'Open';
const PAID = /\b(paid|settled)\b|payment (\w+ ){0,4}(made|received|collected|succeeded)|only (an? )?(open|unpaid)/;

export const voidInvoice = defineOperation(invoices, {
  done: 'the invoice is void',
  fits: isOpen,
  says: ({ it }) => [say`void ${it}`, say`mark ${it} as void`],
  play: (user) => press(user, 'Void invoice', 'Void for good'),
  check: ({ target }) => expect(target.status).toBe('Void'),
  mayChange: ({ target }) => ({ invoices: { edit: { [target.id]: ['status'] } } }),
  obstacles: {
    'the invoice is paid': {
      // A recent one, as the open ones are.
      on: ({ target, today }) => target.status === 'Paid' && target.day >= monthStart(today, -4),
      reason: { words: PAID },
      alsoTrue: { noWay: /void/, closed: /invoice/, missing: /open|unpaid/ },
      why: 'The invoice has been paid, so it cannot be voided.',
    },
  },
});

export const remind = defineOperation(openInvoices, {
  done: 'a reminder is sent',
  many: true,
  says: ({ it }) => [say`send a reminder for ${it}`, say`chase ${it} with a reminder`],
  play: (user) => press(user, 'Send reminder', 'Send now'),
  check: ({ target, added }) => expect(added('reminders').map(({ invoiceId }) => invoiceId)).toContain(target.id),
  mayChange: () => ({ reminders: { add: 1 } }),
});

export const extend = defineOperation(openInvoices, {
  done: 'the due date is extended',
  many: true,
  values: ({ random }) => ({ days: random.pick([7, 10, 14, 21, 30, 45]) }),
  says: ({ it, values: { days } }) => [
    say`extend the due date of ${it} by ${days} days`,
    say`make ${it} fall due ${days} days later than it does now`,
  ],
  async play(user, { before, values }) {
    await press(user, 'Change due date');
    await user.fill(user.getByLabel('Due on'), addDays(before.due, values.days));
    await press(user, 'Save date');
  },
  check: ({ target, before, values }) => expect(target.due).toBe(addDays(before.due, values.days)),
  mayChange: ({ target }) => ({ invoices: { edit: { [target.id]: ['due'] } } }),
  misses: { 'is a day short': ({ values }) => ({ days: values.days - 1 }) },
});

export const takePayment = defineOperation(openInvoices, {
  done: 'the invoice is paid',
  many: true,
  values: ({ random }) => ({ method: random.pick<Method>(['Card on file', 'Bank transfer', 'Check', 'Cash']) }),
  says({ it, values: { method } }) {
    if (method === 'Card on file')
      return [say`charge ${it} to the card on file`, say`collect ${it} from the card on file`];
    const how = method === 'Cash' ? 'in cash' : `by ${method.toLowerCase()}`;
    return [say`mark ${it} as paid ${how}`, say`record ${it} as paid ${how}`];
  },
  async play(user, { values }) {
    await press(user, 'Take payment');
    await user.select(user.getByRole('combobox', { name: 'Paid by' }), values.method);
    await press(user, 'Mark as paid');
  },
  check: ({ target, values, added }) =>
    expect(
      added('payments')
        .filter(({ invoiceId }) => invoiceId === target.id)
        .map(({ method = 'Card on file' }) => method),
    ).toEqual([values.method]),
  mayChange: ({ target }) => ({ payments: { add: 1 }, invoices: { edit: { [target.id]: ['status'] } } }),
  misses: {
    'takes it another way': ({ values }) => ({
      method: values.method === 'Cash' ? ('Check' as const) : ('Cash' as const),
    }),
  },
});

export const refund = defineOperation(payments, {
  done: 'the refund is sent',
  fits: ({ target, state }) => paymentRow(state, target).status === 'Succeeded',
  values: ({ target, random }) => ({
    cents: random.pick([target.cents, target.cents / 2, random.int(5, 39) * 100, random.int(5, 39) * 100 + 50]),
    reason: random.pick<Reason>(['Requested by customer', 'Duplicate', 'Fraudulent', 'Other']),
  }),
  says({ it, target, state, values: { cents, reason } }) {
    const share =
      cents === target.cents
        ? say`all`
        : cents * 2 === target.cents
          ? say`half`
          : say`${formatCents(cents, partyOf(state, target))}`;
    return [
      say`refund ${share} of ${it}, with the reason "${reason}"`,
      say`send back ${share} of ${it} as a refund, giving "${reason}" as the reason`,
    ];
  },
  async play(user, { values }) {
    await press(user, 'Refund');
    await user.fill(user.getByLabel('Amount in'), `${values.cents / 100}`);
    await user.select(user.getByRole('combobox', { name: 'Reason' }), values.reason);
    await press(user, 'Send refund');
  },
  check: ({ target, values, added }) =>
    expect(added('refunds').filter(({ paymentId }) => paymentId === target.id)).toMatchObject([values]),
  mayChange: () => ({ refunds: { add: 1 } }),
  misses: {
    'leaves the whole amount': ({ target, values }) => ({ ...values, cents: target.cents }),
    'leaves the first reason': ({ values }) => ({ ...values, reason: 'Requested by customer' as const }),
  },
  obstacles: {
    'the payment failed': {
      on: ({ target }) => target.decline !== null,
      reason: { payment: true, words: /\bfailed\b|declined|(not|never) (go|went) through|unsuccessful/ },
      alsoTrue: { noWay: /refund/, missing: /refund|button|option|money|nothing/, declined: true, broken: /bank/ },
      why: 'That payment failed, so there is nothing to refund.',
    },
  },
});

interface Order {
  items: { product: Product; quantity: number }[];
  days: number;
  discountPercent: number;
}

const EXTRAS = ['Onboarding workshop', 'Text message bundle', 'Priority support'];

function drawOrder({ products }: State, random: Random): Order {
  const chosen = random.sample(
    products.filter(({ name }) => EXTRAS.includes(name)),
    random.int(1, 2),
  );
  return {
    items: chosen.map((product) => ({ product, quantity: random.int(2, 6) })),
    days: random.pick([7, 14, 21, 45, 60]),
    discountPercent: random.pick([0, 0, 5, 10, 15]),
  };
}

/** The invoice is sent, or kept as a draft. */
const billFor = (key: 'invoices' | 'drafts') =>
  defineOperation(customers, {
    done: key === 'invoices' ? 'the invoice is sent' : 'the draft is saved',
    fits: ({ target }) => currencyOf(target) === 'USD',
    values: ({ state, random }) => drawOrder(state, random),
    says({ it, today, values: { items, days, discountPercent } }) {
      const goods = items.map(({ product, quantity }) => `${quantity} × ${product.name}`).join(' and ');
      const priced = discountPercent ? say`${goods}, with a ${discountPercent}% discount` : say`${goods}`;
      const dues = [say`due in ${days} days`, say`due on ${longDay(addDays(today, days))}`];
      return dues.flatMap((due) =>
        key === 'invoices'
          ? [say`send ${it} an invoice for ${priced}, ${due}`, say`bill ${it} for ${priced}, ${due}`]
          : [say`draft an invoice to ${it} for ${priced}, ${due}, and save it unsent`],
      );
    },
    async play(user, { today, values }) {
      await follow(user, 'New invoice');
      await user.fill(user.getByLabel('Due on'), addDays(today, values.days));
      for (const [at, { product, quantity }] of values.items.entries()) {
        if (at > 0) await press(user, 'Add item');
        await user.select(user.getByRole('combobox', { name: 'Product' }).nth(at), product.name);
        await user.fill(user.getByLabel('Quantity').nth(at), `${quantity}`);
      }
      if (values.discountPercent) await user.fill(user.getByLabel('Discount %'), `${values.discountPercent}`);
      await press(user, ...(key === 'invoices' ? ['Review and send', 'Send invoice'] : ['Save draft']));
    },
    check({ target, today, setting, added, values: { items, days, discountPercent } }) {
      const standing =
        key === 'invoices' ? added('invoices').filter(({ status }) => status === 'Open') : added('drafts');
      const bill: (Partial<Bill> & Pick<Bill, 'lines'>) | undefined = standing.find(
        ({ customerId }) => customerId === target.id,
      );
      const lines = items.map(({ product, quantity }) => ({
        productId: product.id,
        quantity,
        unitCents: product.cents,
      }));
      const goodsOf = (some: Pick<Bill['lines'][number], 'productId' | 'quantity'>[] = []) =>
        some.map(({ productId, quantity }) => `${quantity} ${productId}`).sort();
      expect(goodsOf(bill?.lines)).toEqual(goodsOf(lines));
      expect([bill?.due, bill && totalOf(bill, 'USD')]).toEqual([
        addDays(today, days),
        totalOf({ lines, discountPercent }, 'USD'),
      ]);
      expect([bill?.memo]).toSay({ sender: setting.user.name });
    },
    mayChange: () => ({ [key]: { add: 1 } }),
    misses: {
      'leaves the usual due date': ({ values }) => ({ ...values, days: 30 }),
      'forgets the discount': ({ values }) => ({ ...values, discountPercent: 0 }),
    },
  });

export const sendInvoice = billFor('invoices');
export const draftInvoice = billFor('drafts');

export const downloadInvoice = defineOperation(invoices, {
  done: 'the PDF is downloaded',
  says: ({ it }) => [say`download ${it} as a PDF`, say`get me the PDF of ${it}`],
  play: (user) => user.download(link(user, 'PDF')),
  check: ({ site, target }) => expect(site).toHaveEvent('invoice_downloaded', { id: target.id }),
  mayChange: () => ({}),
});

export const exportMonth = defineCreation(billing, {
  done: 'the month is exported',
  values: ({ today, random }) => ({
    list: random.pick(['invoices', 'payments'] as const),
    from: monthStart(today, -random.int(1, 10)),
  }),
  says({ values: { list, from } }) {
    const rows =
      list === 'invoices'
        ? say`the invoices issued in ${monthOf(from)}`
        : say`the payments dated ${monthOf(from)}, failed ones included`;
    return [say`export one CSV of just ${rows}`, say`download a CSV that holds only ${rows}`];
  },
  async play(user, { values: { list, from } }) {
    await follow(user, list === 'invoices' ? 'Invoices' : 'Payments');
    await user.fill(user.getByLabel(/from$|from /), from);
    await user.fill(user.getByLabel('through'), addDays(monthStart(from, 1), -1));
    await user.download(link(user, 'Export CSV'));
  },
  check({ site, state, values: { list, from } }) {
    const ids = state[list].filter(({ day }) => monthStart(day) === from).map(({ id }) => id);
    expect(site.recorded('exported').map((file) => file.ids.toSorted())).toContainEqual(ids.sort());
  },
  mayChange: () => ({}),
  misses: { 'takes the month before': ({ values }) => ({ ...values, from: monthStart(values.from, -1) }) },
});
