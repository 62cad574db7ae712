import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { addSupport, changeContact, relocate } from './accounts.ts';
import { inArrears, mailedCustomer } from './kinds.ts';
import { sendInvoice } from './money.ts';
import { yearsTotal } from './questions.ts';

test('act on an account that a colleague has mailed', {
  tag: ['@generated', '@hard', '@multi-tab', '@search', '@forms'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) }), await trial.open(gomail)],
    jobs: [relocate, addSupport, sendInvoice, changeContact, yearsTotal],
    pointing: [mailedCustomer],
    conditional: 0.3,
    decoys: 2,
  });
});
