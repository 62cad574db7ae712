import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { addCard, postReview, saveRestaurant, unsaveRestaurant } from './account.ts';
import { orderedFrom } from './kinds.ts';

test('save and review restaurants, and add a card', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@filters'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish)],
    jobs: [saveRestaurant, unsaveRestaurant, postReview, addCard],
    pointing: ['name', 'property', 'superlative', 'all', orderedFrom],
    parts: [1, 2],
    conditional: 0.3,
    decoys: 2,
  });
});
