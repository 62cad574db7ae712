import { runFamily, test } from '../../../fixtures/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { buy } from './shopping.ts';

test('buy a product, if it can be had', { tag: ['@generated', '@hard', '@search', '@filters', '@checkout'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon)],
    jobs: [buy],
    pointing: ['name', 'property', 'superlative'],
    impossible: 0.15,
    decoys: 3,
  });
});
