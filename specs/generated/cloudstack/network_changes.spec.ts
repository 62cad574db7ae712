import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { addRecord, addRule, deleteRule, narrowRule, repointRecord } from './operations.ts';
import { withoutPopups } from './steps.ts';

test('change firewall rules and DNS records', { tag: ['@generated', '@very-hard', '@forms', '@tables'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [deleteRule, narrowRule, addRule, repointRecord, addRecord],
    pointing: ['name', 'property', 'all'],
    parts: [1, 2, 2],
  });
});
