import { runFamily, test } from '../../../fixtures/index.ts';
import { dataflow } from '../../../sites/dataflow/index.ts';
import { addWidget, exportQuarter, removeWidget, switchSetting } from './operations.ts';
import { regionalDeals, regionalRevenue } from './questions.ts';

test('read the quarters, and arrange the dashboard', { tag: ['@generated', '@hard', '@hover', '@retrieval'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(dataflow)],
    jobs: [exportQuarter, addWidget, removeWidget, switchSetting, regionalRevenue, regionalDeals],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 2, 3],
    decoys: 3,
  });
});
