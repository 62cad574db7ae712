import { runFamily, test } from '../../../fixtures/index.ts';
import { mapquest } from '../../../sites/mapquest/index.ts';
import { save } from './operations.ts';

test('save a place to a list', { tag: ['@generated', '@medium', '@search', '@dialogs'] }, async ({ trial }) => {
  await runFamily(trial, { on: [await trial.open(mapquest)], jobs: [save] });
});
