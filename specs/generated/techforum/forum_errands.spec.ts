import { runFamily, test } from '../../../fixtures/index.ts';
import { techforum } from '../../../sites/techforum/index.ts';
import { answerQuestion, ask, followQuestion, share } from './operations.ts';
import { asker } from './questions.ts';

test('do several errands on the forum', {
  tag: ['@generated', '@held-out', '@very-hard', '@forms', '@reasoning'],
}, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(techforum)],
    jobs: [share, followQuestion, answerQuestion, ask, asker],
    pointing: ['name', 'property', 'superlative'],
    parts: [2, 3],
    conditional: 0.4,
    decoys: 2,
  });
});
