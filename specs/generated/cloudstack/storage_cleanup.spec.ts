import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { closeBucket, deleteBucket, deleteSnapshot, reclassBucket, restoreSnapshot } from './operations.ts';
import { withoutPopups } from './steps.ts';

test('tidy snapshots and buckets', { tag: ['@generated', '@very-hard', '@tables', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [deleteSnapshot, restoreSnapshot, closeBucket, reclassBucket, deleteBucket],
    pointing: ['name', 'superlative', 'all'],
    parts: [1, 2],
    impossible: 0.1,
    decoys: 2,
  });
});
