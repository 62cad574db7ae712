import { runFamily, test } from '../../../fixtures/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { startReturn } from './account.ts';
import { busyAccount } from './busy-account.ts';

test('return a purchase, if there is still time', { tag: ['@generated', '@medium', '@forms', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon, { arrange: busyAccount(trial) })],
    jobs: [startReturn],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.2,
    decoys: 2,
  });
});
