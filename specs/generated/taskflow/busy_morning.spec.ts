import { runFamily, test } from '../../../fixtures/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { addCard, addItem, comment, copy, finishItems } from './operations.ts';

test('do several things on the boards', {
  tag: ['@generated', '@very-hard', '@held-out', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow)],
    jobs: [addCard, addItem, finishItems, comment, copy],
    pointing: ['name', 'name', 'property', 'superlative'],
    parts: [2, 3],
    conditional: 0.3,
    decoys: 2,
  });
});
