import { runFamily, test } from '../../../fixtures/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { applyForJob, saveJob } from './operations.ts';

test('save a job, or apply for it', { tag: ['@generated', '@hard', '@forms', '@filters'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(networkin)],
    jobs: [saveJob, applyForJob],
    pointing: ['name', 'property', 'all'],
    conditional: 0.25,
    impossible: 0.15,
    decoys: 2,
  });
});
