import { runFamily, test } from '../../../fixtures/index.ts';
import { zilloft } from '../../../sites/zilloft/index.ts';
import { askAgent, cancelTour, moveTour, requestTour, saveHome } from './operations.ts';
import { yearBuilt } from './questions.ts';

test('do several errands of a house hunt', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(zilloft)],
    jobs: [saveHome, requestTour, askAgent, moveTour, cancelTour, yearBuilt],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    conditional: 0.4,
    decoys: 2,
  });
});
