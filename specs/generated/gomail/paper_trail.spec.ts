import { runFamily, test } from '../../../fixtures/index.ts';
import { gomail } from '../../../sites/gomail/index.ts';
import { amountBilled, orderTotal, postage, trackingNumber, usage } from './questions.ts';

test('look up an old order or statement', { tag: ['@generated', '@hard', '@retrieval', '@search'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gomail)],
    jobs: [orderTotal, postage, trackingNumber, amountBilled, usage],
    pointing: ['name', 'name', 'property', 'superlative'],
    decoys: 2,
  });
});
