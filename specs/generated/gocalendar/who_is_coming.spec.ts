import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { decliner, guestsGoing, organizer } from './questions.ts';

test('look up who organizes or attends an event', { tag: ['@generated', '@medium', '@retrieval'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar)],
    jobs: [organizer, decliner, guestsGoing],
    pointing: ['name', 'property', 'superlative'],
    decoys: 2,
  });
});
