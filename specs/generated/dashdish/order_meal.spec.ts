import { runFamily, test } from '../../../fixtures/index.ts';
import { dashdish } from '../../../sites/dashdish/index.ts';
import { orderedFrom } from './kinds.ts';
import { orderMeal } from './ordering.ts';

test('order a meal, if it can be had', {
  tag: ['@generated', '@very-hard', '@checkout', '@filters', '@forms'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(dashdish)],
    jobs: [orderMeal],
    pointing: ['name', 'property', 'superlative', orderedFrom],
    impossible: 0.2,
    decoys: 3,
  });
});
