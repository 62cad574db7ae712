import { runFamily, test } from '../../../fixtures/index.ts';
import { dataflow } from '../../../sites/dataflow/index.ts';
import { briefContact } from './operations.ts';
import { manager } from './questions.ts';

test('find who looks after an account, and brief them', {
  tag: ['@generated', '@held-out', '@hard', '@forms', '@tables'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(dataflow)],
    jobs: [briefContact, briefContact, manager],
    pointing: ['name', 'superlative', 'superlative'],
    conditional: 0.2,
    decoys: 3,
  });
});
