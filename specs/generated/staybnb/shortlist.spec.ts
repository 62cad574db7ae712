import { runFamily, test } from '../../../fixtures/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { listStay, saveStay } from './operations.ts';

test('keep stays on the wishlist and on lists', {
  tag: ['@generated', '@very-hard', '@search', '@filters', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb)],
    jobs: [saveStay, listStay],
    pointing: ['superlative', 'property', 'all'],
    conditional: 0.3,
    decoys: 2,
  });
});
