import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { addMilestone, fileBug, plan, postpone } from './issue-operations.ts';
import { withOwnIssues } from './kinds.ts';

test('plan a release', { tag: ['@generated', '@very-hard', '@held-out', '@forms', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [fileBug, addMilestone, postpone, plan],
    pointing: ['name', 'superlative'],
    parts: [2, 3],
    decoys: 2,
  });
});
