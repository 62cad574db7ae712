import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { close, comment, prefixTitle, reopen } from './issue-operations.ts';
import { withOwnIssues } from './kinds.ts';

test('close, reopen, answer and reword issues', {
  tag: ['@generated', '@very-hard', '@search', '@rich-text', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [close, reopen, comment, prefixTitle],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.3,
    impossible: 0.1,
    decoys: 2,
  });
});
