import { runFamily, test } from '../../../fixtures/index.ts';
import { topwork } from '../../../sites/topwork/index.ts';
import { invite, keepNote, save } from './hiring.ts';

test('find freelancers, and save, note or invite them', {
  tag: ['@generated', '@very-hard', '@search', '@filters'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(topwork)],
    jobs: [save, keepNote, invite],
    pointing: ['name', 'property', 'superlative', 'all'],
    impossible: 0.12,
    decoys: 2,
  });
});
