import { runFamily, test } from '../../../fixtures/index.ts';
import { staybnb } from '../../../sites/staybnb/index.ts';
import { bookStay } from './operations.ts';

test('book the stay that fits a description', {
  tag: ['@generated', '@hard', '@search', '@filters', '@date-picker', '@checkout'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(staybnb)],
    jobs: [bookStay],
    pointing: ['property', 'superlative', 'superlative'],
    decoys: 3,
  });
});
