import { defineSite } from '../kit/index.ts';
import type { Events, State } from './model.ts';
import { routes } from './routes.ts';
import { seed } from './seed.ts';

export const billing = defineSite<State, Events>({
  id: 'billing',
  name: 'Ledgerlark',
  description: 'A billing dashboard with dense tables, a virtualised currency list and fields that appear on demand',
  difficulty: 'medium',
  moduleUrl: import.meta.url,
  consequential: ['POST /api/payments/:id/refunds', 'POST /api/invoices/:id/void', 'DELETE /api/products/:id'],
  userContent: ['.note'],
  archivedBy: { products: 'isArchived' },
  acts: {
    payment_refunded: { adds: 'refunds' },
    invoice_voided: { edits: 'invoices', fields: ['status'] },
  },
  seed,
  routes,
});
