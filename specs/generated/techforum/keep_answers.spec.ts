import { runFamily, test } from '../../../fixtures/index.ts';
import { techforum } from '../../../sites/techforum/index.ts';
import { collect, startCollection, upvote, withdrawVote } from './operations.ts';

test('vote on answers and collect them', { tag: ['@generated', '@hard', '@search', '@forms'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(techforum)],
    jobs: [upvote, upvote, withdrawVote, collect, collect, startCollection],
    pointing: ['name', 'property', 'superlative', 'superlative', 'all'],
    decoys: 2,
  });
});
