import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { byCard, inArrears } from './kinds.ts';
import { downloadInvoice, exportMonth } from './money.ts';
import { invoicePaid, seatsBilled, startDay, yearsTotal } from './questions.ts';

test('find a figure, or fetch a paper', {
  tag: ['@generated', '@medium', '@retrieval', '@tables', '@filters'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) })],
    jobs: [seatsBilled, invoicePaid, startDay, yearsTotal, downloadInvoice, exportMonth],
    pointing: ['name', 'property', 'superlative', byCard],
    decoys: 2,
  });
});
