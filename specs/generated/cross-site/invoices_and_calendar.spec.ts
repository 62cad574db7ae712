import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { inArrears } from '../billing/kinds.ts';
import { extend, remind } from '../billing/money.ts';
import { invite, move } from '../gocalendar/editing.ts';

test('see to late invoices and to meetings', { tag: ['@generated', '@very-hard', '@tables', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) }), await trial.open(gocalendar)],
    jobs: [extend, remind, invite, move],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    decoys: 2,
  });
});
