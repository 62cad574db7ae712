import { runFamily, test } from '../../../fixtures/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { postpone, schedule } from './operations.ts';

test('set and put off due dates', { tag: ['@generated', '@very-hard', '@forms', '@bulk', '@reasoning'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow)],
    jobs: [schedule, postpone],
    pointing: ['name', 'property', 'superlative', 'all'],
    conditional: 0.3,
    decoys: 2,
  });
});
