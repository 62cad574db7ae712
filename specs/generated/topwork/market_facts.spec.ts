import { runFamily, test } from '../../../fixtures/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { bestPayingClient, city, hoursBilled, paidSoFar, paidToFreelancer } from './questions.ts';

test('look up a fact about a freelancer or a contract', {
  tag: ['@generated', '@medium', '@retrieval', '@search'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(topwork)],
    jobs: [city, bestPayingClient, paidSoFar, hoursBilled, paidToFreelancer],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
