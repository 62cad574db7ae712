import { runFamily, test } from '../../../fixtures/index.ts';
import { bluebook } from '../../../sites/bluebook/index.ts';
import { collect, like } from './operations.ts';

test('like or collect a note', { tag: ['@generated', '@medium', '@search'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(bluebook)],
    jobs: [collect, like],
    pointing: ['name', 'property', 'property', 'superlative'],
  });
});
