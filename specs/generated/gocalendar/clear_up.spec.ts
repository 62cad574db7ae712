import { runFamily, test } from '../../../fixtures/index.ts';
import { gocalendar } from '../../../sites/gocalendar/index.ts';
import { answer, dropDecliners, remind, remove } from './editing.ts';

test('answer, thin out and flag events', { tag: ['@generated', '@hard', '@reasoning', '@forms'] }, async ({
  trial,
}) => {
  await runFamily(trial, {
    on: [await trial.open(gocalendar)],
    jobs: [answer, remove, remind, dropDecliners],
    pointing: ['name', 'property', 'all'],
    conditional: 0.4,
    decoys: 2,
  });
});
