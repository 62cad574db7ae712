import { runFamily, test } from '../../../fixtures/index.ts';
import { udriver } from '../../../sites/udriver/index.ts';
import { cancelRide, changeWorkplace, reserveRide } from './operations.ts';

test('cancel rides and reserve others', { tag: ['@generated', '@very-hard', '@autocomplete', '@date-picker'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(udriver)],
    jobs: [cancelRide, reserveRide, changeWorkplace],
    pointing: ['name', 'property', 'superlative', 'all'],
    parts: [1, 2, 2],
  });
});
