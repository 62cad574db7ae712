import { runFamily, test } from '../../../fixtures/index.ts';
import { taskflow } from '../../../sites/taskflow/index.ts';
import { byTicket } from './kinds.ts';
import { addMember, handOver } from './operations.ts';

test('say who is on a card', { tag: ['@generated', '@hard', '@search', '@bulk'] }, async ({ trial }) => {
  await runFamily(trial, {
    on: [await trial.open(taskflow)],
    jobs: [addMember, handOver],
    pointing: ['name', 'property', 'superlative', 'all', byTicket],
    impossible: 0.12,
    decoys: 3,
  });
});
