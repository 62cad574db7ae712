import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { omnizon } from '../../../sites/omnizon/index.ts';
import { wishedFor } from './kinds.ts';
import { addToCart, buy, saveToList } from './shopping.ts';

test('act on a product that someone wished for by mail', {
  tag: ['@generated', '@very-hard', '@multi-tab', '@search', '@checkout'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(omnizon), await trial.open(gomail)],
    jobs: [buy, addToCart, saveToList],
    pointing: [wishedFor],
    conditional: 0.3,
    impossible: 0.1,
    decoys: 2,
  });
});
