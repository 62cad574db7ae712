import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { withOwnIssues } from './kinds.ts';
import { closer, system, timeout } from './questions.ts';

test('find a fact in an issue or a pull request', {
  tag: ['@generated', '@easy', '@retrieval', '@search', '@filters'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) })],
    jobs: [system, closer, timeout],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
