import { runFamily, test } from '../../../fixtures/index.ts';
import { codehost } from '../../../sites/codehost/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { addLabel, assign, close, comment } from './issue-operations.ts';
import { mailedIssue, withOwnIssues } from './kinds.ts';
import { system } from './questions.ts';

test('act on an issue that a colleague has mailed', {
  tag: ['@generated', '@hard', '@held-out', '@multi-tab', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(codehost, { arrange: withOwnIssues(trial) }), await trial.open(gomail)],
    jobs: [addLabel, assign, close, comment, system],
    pointing: [mailedIssue],
    conditional: 0.3,
    decoys: 2,
  });
});
