import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { charge, courier, dishPrice } from './questions.ts';

test('look up a price or a receipt', { tag: ['@generated', '@medium', '@retrieval', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish)],
    jobs: [dishPrice, courier, charge],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
