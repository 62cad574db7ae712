import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { cancelOrder, moveOrder } from './account.ts';
import { busyAccount } from './busy-account.ts';

test('move and cancel scheduled orders', { tag: ['@generated', '@very-hard', '@dialogs', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish, { arrange: busyAccount(trial) })],
    jobs: [moveOrder, cancelOrder],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 1, 2],
    conditional: 0.3,
    impossible: 0.12,
    decoys: 2,
  });
});
