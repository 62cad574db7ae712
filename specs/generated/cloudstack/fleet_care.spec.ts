import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { backUpInstance, snapshotInstance, startInstance, stopInstance, tagInstance } from './instance-operations.ts';
import { withoutPopups } from './steps.ts';

test('act on the instances that fit a description', {
  tag: ['@generated', '@very-hard', '@search', '@tables', '@bulk'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [stopInstance, startInstance, backUpInstance, tagInstance, snapshotInstance],
    pointing: ['property', 'superlative', 'all', 'all'],
    impossible: 0.1,
    decoys: 3,
  });
});
