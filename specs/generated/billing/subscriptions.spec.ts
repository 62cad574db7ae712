import { runFamily, test } from '../../../fixtures/index.ts';
import { billing } from '../../../sites/billing/index.ts';
import { cancel, changePlan, changeSeats, pause, resume } from './accounts.ts';
import { inArrears } from './kinds.ts';

test('change subscriptions', {
  tag: ['@generated', '@very-hard', '@held-out', '@tables', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(billing, { arrange: inArrears(trial) })],
    jobs: [changeSeats, changePlan, pause, resume, cancel],
    pointing: ['name', 'name', 'property', 'all'],
    parts: [1, 1, 2],
    conditional: 0.3,
    impossible: 0.1,
    decoys: 2,
  });
});
