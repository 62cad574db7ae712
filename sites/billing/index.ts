import { defineSite } from '../kit/index.ts';
import { invariants } from './invariants.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes/index.ts';
import { seed } from './seed.ts';

export const billing = defineSite<State, Events>({
  id: 'billing',
  name: 'Ledgerlark',
  description: 'A billing dashboard with dense tables, a virtualised currency list and fields that appear on demand',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: [
    'POST /api/payments/:id/refunds',
    'POST /api/invoices/:id/void',
    'DELETE /api/products/:id',
    'POST /api/invoices',
    'POST /api/invoices/:id/reminders',
    'POST /api/invoices/:id/payments',
    'POST /api/subscriptions',
    'POST /api/subscriptions/:id/cancel',
    'DELETE /api/customers/:id',
  ],
  userContent: ['.note'],
  archivedBy: { products: 'isArchived' },
  acts: {
    payment_refunded: { adds: 'refunds' },
    invoice_voided: { edits: 'invoices', fields: ['status'] },
    invoice_sent: { adds: 'invoices' },
    reminder_sent: { adds: 'reminders' },
    payment_taken: { adds: 'payments' },
    subscription_started: { adds: 'subscriptions' },
    subscription_status_set: { when: { status: ['Canceled'] }, edits: 'subscriptions', fields: ['status'] },
  },
  invariants,
  seed,
  routes,
});
