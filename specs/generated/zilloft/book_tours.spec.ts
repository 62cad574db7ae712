import { runFamily, test } from '../../../fixtures/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import { requestTour } from './operations.ts';

test('book a tour, if it can be had', { tag: ['@generated', '@medium', '@date-picker', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(zilloft)],
    jobs: [requestTour],
    pointing: ['name', 'property'],
    impossible: 0.25,
  });
});
