import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { addLabel, assign, plan } from './issue-operations.ts';
import { fixedByPull, withOwnIssues } from './kinds.ts';

test('label, assign and plan issues', { tag: ['@generated', '@very-hard', '@search', '@filters', '@bulk'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [addLabel, assign, plan],
    pointing: ['name', 'property', 'superlative', 'all', fixedByPull],
    impossible: 0.1,
    decoys: 2,
  });
});
