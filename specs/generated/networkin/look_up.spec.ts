import { runFamily, test } from '../../../fixtures/index.ts';
import { networkin } from '../../../sites/networkin/index.ts';
import { applicantCount, emailAddress, topOfRange } from './questions.ts';

test('look up a person or a job', { tag: ['@generated', '@medium', '@retrieval', '@filters'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(networkin)],
    jobs: [emailAddress, topOfRange, applicantCount],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
