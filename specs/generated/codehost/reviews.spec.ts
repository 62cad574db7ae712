import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { withOwnIssues } from './kinds.ts';
import { approve, askForReview, merge, requestChanges } from './pull-operations.ts';

test('review and merge pull requests', { tag: ['@generated', '@hard', '@search', '@dialogs'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [approve, requestChanges, askForReview, merge],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.15,
    impossible: 0.15,
    decoys: 2,
  });
});
