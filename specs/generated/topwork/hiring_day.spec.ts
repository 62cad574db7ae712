import { runFamily, test } from '../../../fixtures/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { giveBonus, payMilestone, setLimit } from './contracts.ts';
import { decline, makeOffer, message, shortlist } from './hiring.ts';
import { paidSoFar } from './questions.ts';

test('do several errands of a client', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(topwork)],
    jobs: [makeOffer, message, shortlist, decline, giveBonus, setLimit, payMilestone, paidSoFar],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    conditional: 0.3,
  });
});
