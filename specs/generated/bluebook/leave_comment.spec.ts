import { runFamily, test } from '../../../fixtures/index.ts';
import { bluebook } from '../../../sites/bluebook/index.ts';
import { commentOn } from './operations.ts';

test('comment on a note', { tag: ['@generated', '@held-out', '@medium', '@search', '@forms'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(bluebook)],
    jobs: [commentOn],
    pointing: ['name', 'property', 'property', 'superlative'],
  });
});
