import { runFamily, test } from '../../../fixtures/index.ts';
import { dataflow } from '../../../sites/dataflow/index.ts';
import { chanceOf } from '../../chance.ts';
import { addReports } from './kinds.ts';
import { addRecipient, changeFormat, deleteReport, dropRecipient, reschedule } from './operations.ts';

test('change and delete scheduled reports', { tag: ['@generated', '@very-hard', '@forms', '@tables'] }, async ({
  trial,
}) => {
  const site = await trial.open(dataflow, { arrange: (state) => addReports(state, chanceOf(trial, 'reports')) });
  await runFamily(trial, {
    on: [site],
    jobs: [reschedule, changeFormat, addRecipient, dropRecipient, deleteReport, deleteReport],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 1, 2],
    impossible: 0.12,
    decoys: 2,
  });
});
