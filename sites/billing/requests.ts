import { z } from 'zod';
import { CURRENCIES } from './currencies.ts';
import { stepOf } from './ui/money.ts';

const MOST_PERIODS = { day: 1095, week: 156, month: 36, year: 3 };

export const Period = z
  .object({
    count: z.int('Enter a whole number of days, weeks, months or years.').min(1, 'The interval must be 1 or more.'),
    unit: z.enum(['day', 'week', 'month', 'year']),
  })
  .refine(({ count, unit }) => count <= MOST_PERIODS[unit], 'A billing period can be three years at most.');

const Cents = z
  .int('Enter an amount in this currency, such as 20 or 19.50.')
  .min(1, 'The amount must be more than zero.')
  .max(9_999_999_999, 'That amount is too large.');
const Currency = z.string().refine((code) => CURRENCIES.includes(code), { error: 'Choose a currency.', abort: true });
const text = (what: string, most: number) =>
  z.string().trim().max(most, `${what} can have ${most} characters at most.`);
const percent = (what: string, most: number) => {
  const error = `${what} must be a percentage from 0 to ${most}.`;
  return z.number(error).min(0, error).max(most, error);
};
const Due = z.iso.date('Choose a due date.');

export const ProductForm = z
  .object({
    name: text('A name', 80).min(1, 'Give the product a name.'),
    description: text('A description', 500),
    cents: Cents,
    currency: Currency,
    /** Null for a one-off price. */
    interval: Period.nullable(),
  })
  .refine(({ cents, currency }) => cents % stepOf(currency) === 0, 'This currency has no decimals.');
export const Archiving = z.object({ isArchived: z.boolean() });

export const CustomerForm = z.object({
  name: text('A name', 80).min(1, 'Give the customer a name.'),
  contact: text('A name', 80),
  email: text('An email address', 120).pipe(z.email('Enter a valid email address.')),
  city: text('A city', 80),
  currency: Currency,
});
export const NoteForm = z.object({ note: text('A note', 500) });

const Quantity = z
  .int('A quantity must be a whole number.')
  .min(1, 'A quantity must be 1 or more.')
  .max(9999, 'A quantity can be 9,999 at most.');
const linesOf = <Line extends z.ZodType>(line: Line) =>
  z.array(line).min(1, 'Add at least one item.').max(20, 'There can be 20 items at most.');

/** An item that is not in the catalogue has an empty `productId`, and a name of its own. */
export const Line = z.object({
  productId: z.string(),
  name: text('A description', 80),
  quantity: Quantity,
  unitCents: Cents,
});
export const InvoiceForm = z.object({
  customerId: z.string().min(1, 'Choose a customer.'),
  lines: linesOf(Line),
  due: Due,
  discountPercent: percent('A discount', 99),
  taxPercent: percent('Tax', 50),
  memo: text('A memo', 500),
});
export const Sending = InvoiceForm.extend({ draftId: z.string().optional() });
export const DueForm = z.object({ due: Due });
export const PaymentForm = z.object({
  method: z.enum(['Card on file', 'Bank transfer', 'Check', 'Cash'], 'Choose how it was paid.'),
});
export const RefundForm = z.object({
  cents: Cents,
  reason: z.enum(['Requested by customer', 'Duplicate', 'Fraudulent', 'Other']),
});

export const PlanForm = z.object({
  lines: linesOf(z.object({ productId: z.string().min(1, 'Choose a product for each item.'), quantity: Quantity })),
});
export const SubscriptionForm = PlanForm.extend({ customerId: z.string().min(1, 'Choose a customer.') });
export const Pausing = z.object({ isPaused: z.boolean() });
export const Canceling = z.object({ when: z.enum(['now', 'period end'], 'Choose when it ends.') });

const Bound = z.union([z.literal(''), z.iso.date()], 'Enter a valid date.').default('');
export const ListQuery = z.object({
  q: z.string().max(200, 'A search can have 200 characters at most.').default(''),
  status: z.string().default(''),
  from: Bound,
  to: Bound,
  sort: z.enum(['', 'oldest', 'largest', 'smallest'], 'There is no such order.').default(''),
  page: z.string().optional(),
});
