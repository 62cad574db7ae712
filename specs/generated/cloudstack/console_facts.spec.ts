import { runFamily, test } from '../../../fixtures/index.ts';
import { cloudstack } from '../../../sites/cloudstack/index.ts';
import { averageCpu, diskUsage, invoiceLine, publicAddress } from './questions.ts';
import { withoutPopups } from './steps.ts';

test('find a fact in the console', { tag: ['@generated', '@medium', '@retrieval', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(cloudstack, { arrange: withoutPopups })],
    jobs: [averageCpu, publicAddress, diskUsage, invoiceLine],
    pointing: ['name', 'property', 'superlative'],
    decoys: 3,
  });
});
