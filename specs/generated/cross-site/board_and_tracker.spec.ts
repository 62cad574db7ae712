import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { addLabel, assign, plan } from '../codehost/issue-operations.ts';
import { withOwnIssues } from '../codehost/kinds.ts';
import { addItem, postpone, schedule } from '../taskflow/operations.ts';

test('bring the boards and the issue tracker up to date', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow), await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [addItem, postpone, schedule, addLabel, assign, plan],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    decoys: 2,
  });
});
