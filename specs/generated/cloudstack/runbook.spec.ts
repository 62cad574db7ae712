import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { setDisk, snapshotInstance, stopInstance, tagInstance } from './instance-operations.ts';
import { addRule, closeBucket, repointRecord } from './operations.ts';
import { publicAddress } from './questions.ts';
import { withoutPopups } from './steps.ts';

test('work through a runbook', { tag: ['@generated', '@held-out', '@very-hard', '@forms', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [snapshotInstance, setDisk, tagInstance, stopInstance, addRule, repointRecord, closeBucket, publicAddress],
    pointing: ['name', 'name', 'superlative'],
    parts: [3],
    conditional: 0.3,
    decoys: 2,
  });
});
