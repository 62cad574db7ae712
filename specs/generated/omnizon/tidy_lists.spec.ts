import { runFamily, test } from '../../../fixtures/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { itemToCart, moveItem, removeItem, saveToList } from './shopping.ts';

test('tidy the lists', { tag: ['@generated', '@very-hard', '@forms', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon)],
    jobs: [moveItem, removeItem, itemToCart, saveToList],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 2],
    decoys: 2,
  });
});
