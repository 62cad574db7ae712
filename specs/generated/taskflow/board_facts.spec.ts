import { runFamily, test } from '../../../fixtures/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { dueDate, firstCommenter, workload } from './questions.ts';

test('find a fact on the boards', { tag: ['@generated', '@easy', '@retrieval', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow)],
    jobs: [dueDate, firstCommenter, workload],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
