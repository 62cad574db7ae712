import { runFamily, test } from '../../../fixtures/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { archive, place, restore } from './operations.ts';

test('archive, restore and move cards', { tag: ['@generated', '@hard', '@search', '@bulk'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow)],
    jobs: [archive, restore, place],
    pointing: ['name', 'property', 'superlative', 'all'],
    decoys: 2,
  });
});
