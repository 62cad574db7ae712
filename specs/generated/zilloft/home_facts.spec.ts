import { runFamily, test } from '../../../fixtures/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import { hoaFee, lastSalePrice, yearBuilt } from './questions.ts';

test('look up a fact about a home', { tag: ['@generated', '@medium', '@retrieval', '@filters'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(zilloft)],
    jobs: [yearBuilt, hoaFee, lastSalePrice],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
