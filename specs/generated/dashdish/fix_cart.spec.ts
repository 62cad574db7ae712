import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { fullCart } from './busy-account.ts';
import { addExtra, changeOption, changeQuantity } from './cart.ts';

test('change one line of a full cart', { tag: ['@generated', '@easy', '@dialogs', '@forms'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish, { arrange: fullCart(trial) })],
    jobs: [changeOption, changeOption, addExtra, changeQuantity],
    pointing: ['name', 'property'],
    decoys: 2,
  });
});
